import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGraph, type Graph } from '@statespace/graph';
import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

function quiz(flags: string, out = folderWith()) {
  const run = statespace(['quiz', '--out', out, ...flags.split(' ')]);
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  const graphs = readdirSync(out)
    .filter((name) => name.endsWith('.txt') && run.status === 0)
    .map((_, at) => readGraph(read(`${at + 1}.txt`)));
  return { ...run, read, graphs };
}

/** A search by the rules as the sheet states them. Without `f`, it is breadth first. */
function byHand({ edges, estimates }: Graph, f?: (g: number, h: number) => number, start = 'S') {
  let frontier = [{ state: start, g: 0, age: 0 }];
  const reached = new Map([[start, 0]]);
  const order: string[] = [];
  const key = ({ state, g }: (typeof frontier)[0]) => f!(g, estimates!.get(state)!);
  for (let age = 0; ;) {
    if (f) frontier.sort((a, b) => key(a) - key(b) || b.g - a.g || b.age - a.age);
    const { state, g } = frontier.shift()!;
    if (state === 'G') return { order, cost: g };
    order.push(state);
    const leaving = edges.filter(({ from }) => from === state);
    for (const { to, cost } of leaving.sort((a, b) => a.to.localeCompare(b.to))) {
      if (reached.has(to) && !(f && g + cost < reached.get(to)!)) continue;
      if (!f && to === 'G') return { order, cost: g + cost };
      reached.set(to, g + cost);
      frontier = frontier.filter((node) => node.state !== to);
      frontier.push({ state: to, g: g + cost, age: ++age });
    }
  }
}

const distance = (graph: Graph, from: string) => byHand(graph, (g) => g, from).cost;
const aStar = (graph: Graph) => byHand(graph, (g, h) => g + h);
const isAdmissible = (graph: Graph) =>
  graph.nodes.every((node) => graph.estimates!.get(node)! <= distance(graph, node));
const isConsistent = ({ edges, estimates: h }: Graph) =>
  edges.every(({ from, to, cost }) => h!.get(from)! <= cost + h!.get(to)!);

test('the keys follow from the stated rules, on graphs where the engines disagree', () => {
  const { graphs, read } = quiz('--count 12 --engine bfs,uniform-cost,a-star');
  expect(new Set(graphs.map((graph) => JSON.stringify(graph))).size).toBe(12);
  expect(read('questions.html').match(/<svg/g)).toHaveLength(12);
  expect(read('questions.html')).toContain('ies go to the highest g, then to the newest');
  const keys = [...read('keys.html').matchAll(/"order">(.*?) \(G\).*?cost <b>(\d+)/g)];
  for (const [at, graph] of graphs.entries()) {
    const worked = [byHand(graph), byHand(graph, (g) => g), aStar(graph)];
    expect(keys.slice(3 * at, 3 * at + 3).map(([, order, cost]) => [order, Number(cost)])).toEqual(
      worked.map(({ order, cost }) => [order.join(' '), cost]),
    );
    expect(new Set(worked.map(({ order }) => order.join())).size).toBe(3);
    expect(worked[0].cost).toBeGreaterThan(worked[1].cost);
    expect([isAdmissible(graph), isConsistent(graph)]).toEqual([true, true]);
  }
});

test('inconsistent estimates make A* reopen a state, and overestimates mislead it', () => {
  const [inconsistent, high] = ['inconsistent', 'overestimating'].map(
    (kind) => quiz(`--count 4 --estimates ${kind}`).graphs,
  );
  const reopens = (graph: Graph) => new Set(aStar(graph).order).size < aStar(graph).order.length;
  const isMisled = (graph: Graph) => aStar(graph).cost > distance(graph, 'S');
  expect(inconsistent.filter(isAdmissible).filter(reopens)).toHaveLength(4);
  expect(high.filter(isMisled)).toHaveLength(4);
});

test("a seed gives the same exercise again, and only a quiz's own files are replaced", () => {
  const out = folderWith();
  const [graph] = quiz('--count 1 --seed 7', out).graphs;
  expect(quiz('--count 2 --seed 7', out).graphs[0]).toEqual(graph);
  const { status, stderr, read } = quiz('--count 1', folderWith({ '1.txt': 'my notes' }));
  expect([status, read('1.txt')]).toEqual([2, 'my notes']);
  expect(stderr).toContain('1.txt has been edited, or statespace did not write it');
});
