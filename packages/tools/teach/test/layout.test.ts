import { readGraph, romania } from '@statespace/graph';
import { seededRandom } from '@statespace/core/internal';
import { expect, test } from 'vitest';
import { graphSvg, layOut, layOutAs, loadGraphviz } from '@statespace/teach/drawing';
import type { Box, Layout } from '@statespace/teach/drawing';

const graphviz = await loadGraphviz();
const sizeOf = (name: string) => ({ width: 36 + 7 * name.length, height: 40 });
const laidOut = (text: string) =>
  layOut(graphviz, readGraph(text), sizeOf, { width: 500, height: 300 });

const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** By de Casteljau's construction. */
function dotsOn(line: string): Box[] {
  const numbers = line.match(/-?[\d.]+/g)!.map(Number);
  const at = (values: number[], t: number): number =>
    values.length === 1
      ? values[0]
      : at(
          values.slice(1).map((value, i) => t * value + (1 - t) * values[i]),
          t,
        );
  const dots: Box[] = [];
  for (let first = 0; first + 7 < numbers.length; first += 6) {
    const axis = (offset: number) => [0, 2, 4, 6].map((i) => numbers[first + i + offset]);
    for (let t = 0; t <= 1; t += 0.02) {
      dots.push({ x: at(axis(0), t), y: at(axis(1), t), width: 1, height: 1 });
    }
  }
  return dots;
}

function faultsOf({ places, roads }: Layout): string[] {
  const things = [
    ...places,
    ...roads.map(({ label, from, to }) => ({ ...label, name: from + to })),
  ];
  return [
    ...things.flatMap((a, at) =>
      things.slice(0, at).flatMap((b) => (overlap(a, b) ? `${a.name} covers ${b.name}` : [])),
    ),
    ...roads.flatMap(({ from, to, line }) =>
      places
        .filter((place) => place.name !== from && place.name !== to)
        .filter((place) => dotsOn(line).some((dot) => overlap(place, dot)))
        .map(({ name }) => `${from}${to} runs under ${name}`),
    ),
  ];
}

const DENSE = 'S-A:9 A-B:5 A-C:1 B-D:11 B-E:1 E-F:7 D-G:3 B-F:1 A-E:9 E-G:12 D-F:11 F-G:8 D-E:6';

test.each([DENSE, romania, 'nodes: A', 'A>A:1 A>B:2 B>A:1 A>B:3 C-D:0.001', 'A-B B-C C-D'])(
  'no edge runs under a node and no cost is hidden, in graph %#',
  (text) => expect(faultsOf(laidOut(text))).toEqual([]),
);

test('nor in random graphs', () => {
  const random = seededRandom(1);
  const node = () => 'ABCDEFGH'[Math.floor(8 * random())];
  for (let round = 0; round < 15; round++) {
    const edge = () =>
      `${node()}${random() < 0.5 ? '-' : '>'}${node()}:${Math.ceil(20 * random())}`;
    const text = Array.from({ length: 14 }, edge).join(' ');
    expect(faultsOf(laidOut(text)), text).toEqual([]);
  }
});

test('edges between the same two nodes have lines of their own', () => {
  const [there, back] = laidOut('A>B:2 B>A:1').roads.map(({ line }) => dotsOn(line));
  const middle = { ...there[25], width: 20, height: 20 };
  expect(back.filter((dot) => overlap(middle, dot))).toEqual([]);
});

const IN_A_ROW = {
  places: [...'ACB'].map((name, at) => ({ name, x: 200 * at, y: 0 })),
  bounds: { x: 200, y: 0, width: 500, height: 300 },
};

test('an edge is led round a node that is moved into its way', () => {
  const moved = layOutAs(graphviz, readGraph('A-B:1; nodes: C'), sizeOf, IN_A_ROW);
  expect(moved.places).toMatchObject(IN_A_ROW.places);
  expect(faultsOf(moved)).toEqual([]);
});

test('a new node finds room beside those that were placed by hand', () => {
  const grown = layOutAs(graphviz, readGraph('A-D:1 D-B:2 C-E:3'), sizeOf, IN_A_ROW);
  expect(grown.places.slice(0, 3)).toMatchObject(IN_A_ROW.places);
  expect(faultsOf(grown)).toEqual([]);
});

test('a drawing has each name as text, each cost and each estimate', async () => {
  const svg = await graphSvg(readGraph('start: "<b>&"\ngoal: G\n"<b>&" > G: 2.5\nh("<b>&") = 2'));
  const texts = [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);
  expect(texts).toEqual(['2.5', '&lt;b&gt;&amp;', 'h = 2', 'G', 'h = 0']);
});
