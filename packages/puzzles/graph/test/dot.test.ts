import { spawnSync } from 'node:child_process';
import { readGraph } from '@statespace/graph';
import { instance } from '@viz-js/viz';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';
import { withRemarks } from '../../../test-support/remarks.js';
import { edgesIn } from './reading.js';

const EXAMPLES: [string, string[]][] = [
  ['strict graph { S--G [weight=5]; S--G [color=red] }', ['S=G 5']],
  ['strict digraph { S->G [weight=1]; S->G [weight=5] }', ['S>G 5']],
  ['strict graph { S--G [weight=5]; edge [weight=2]; G--S }', ['S=G 5']],
  ['digraph { S->G [key=a, weight=1]; S->G [key=a, weight=5]; S->G }', ['S>G 5', 'S>G 1']],
  ['digraph { subgraph a {edge [weight=7]} subgraph a {S->G} }', ['S>G 7']],
  ['digraph { S->G [style=invis]; S->A [style="bold,invis"]; S->B }', ['S>B 1']],
  ['digraph { S->G [len=9]; S->A [len=9, label=2] }', ['S>G 9', 'S>A 2']],
  ['digraph { S -> A, B }', ['S>A 1', 'S>B 1']],
  ['digraph { S -> {A B} }', ['S>A 1', 'S>B 1']],
  ['digraph { S -> {rank=same A B} }', ['S>A 1', 'S>B 1']],
  ['digraph { S -> subgraph s { A -> B } }', ['A>B 1', 'S>A 1', 'S>B 1']],
  ['digraph { edge [weight=3]; S -> G [weight=""] }', ['S>G 1']],
  ['DiGraph { "a\\"" + "b" -> <c>:p:n -> "d\\\ne" // note\n}', ['a"b>c 1', 'c>de 1']],
  ['graph { Köln--北京---1.5 [color=red][label=<4>;] }', ['Köln=北京 4', '北京=-1.5 4']],
];

test.each(EXAMPLES)('reads %j', (text, edges) => expect(edgesIn(text)).toEqual(edges));

test('names and numbers are read as meant where Graphviz wants quotes', () => {
  expect(edgesIn('digraph { Node -> 2a -> $b [weight=1e3] }')).toEqual([
    'Node>2a 1000',
    '2a>$b 1000',
  ]);
});

test('a chain may have 1,001 edges', () => {
  const nodes = Array.from({ length: 1002 }, (_, node) => node);
  expect(readGraph(`digraph { ${nodes.join(' -> ')} }`).edges).toHaveLength(1001);
});

test('the summary counts invisible edges', () => {
  const { summary } = withRemarks((tell) => readGraph('graph { S--G [style=invis] }', {}, tell));
  expect(summary).toMatch(/left out 1 invisible edge/);
});

test.each([
  ['digraph {\nA -> Cluj-Napoca }', /at "-Napoca }".*quote a name/, 2],
  ['digraph {\n/*\n*/ A -> "B }', /close the quote/, 3],
  ['digraph { A -> B }\ndigraph { B -> C }', /remove what follows/, 2],
])('refuses %j', (text, message, line) => {
  expect(refusalOf(() => readGraph(text))).toEqual([expect.stringMatching(message), line]);
});

/** Graphs that use every kind of statement, with so few names that they often meet again. */
const graphs = fc.constantFrom('graph', 'digraph').chain((kind) => {
  const joined = (item: fc.Arbitrary<string>, by: string, minLength: number, maxLength: number) =>
    fc.array(item, { minLength, maxLength }).map((items) => items.join(by));
  const inRow = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((p) => p.join(' '));
  const attribute = fc.constantFrom(
    ...['weight=2', 'weight="3"', 'weight=""', 'cost=4', 'len=5', 'label=6', 'label=x'],
    ...['style=invis', 'style=bold', 'dir=back', 'dir=both', 'dir=forward'],
  );
  const list = joined(attribute, ', ', 0, 2).map((items) => `[${items}]`);
  const nodes = joined(fc.constantFrom('A', '"A"', 'B', 'C:n', 'D', '1'), ', ', 1, 2);
  const block = (depth: number): fc.Arbitrary<string> => {
    const opening = fc.constantFrom('', 'subgraph', 'subgraph a', 'subgraph a', 'subgraph b');
    const stop = depth > 0 ? fc.oneof(nodes, inRow(opening, block(depth - 1))) : nodes;
    const statement = fc.oneof(
      inRow(fc.constantFrom('edge', 'edge', 'node'), fc.constant('[]'), list),
      inRow(joined(stop, kind === 'graph' ? ' -- ' : ' -> ', 2, 3), list),
      stop,
    );
    return joined(statement, ';\n', 0, 4).map((statements) => `{ ${statements} }`);
  };
  return inRow(fc.constantFrom(kind, `strict ${kind}`), block(2)).map((text) =>
    text.replace('{', '{ Z; '),
  );
});

/** The edges in Graphviz's JSON, under the manual's rules for costs and directions. */
function edgesInJson(json: string): string[] {
  const { directed, objects, edges = [] } = JSON.parse(json);
  return edges
    .filter(({ style }) => !style?.includes('invis'))
    .map(({ tail, head, cost, weight, label, len, dir }) => {
      const [from, to] = (dir === 'back' ? [head, tail] : [tail, head]).map((at) => objects[at]);
      const link = dir === 'both' || (!dir && !directed) ? '=' : '>';
      return `${from.name}${link}${to.name} ${cost || weight || Number(label) || len || 1}`;
    });
}

const TEXTS = [...EXAMPLES.map(([text]) => text), ...fc.sample(graphs, { seed: 1, numRuns: 500 })];

test('the edges are those that Graphviz reads', async () => {
  const viz = await instance();
  for (const text of TEXTS) {
    const json = viz.renderString(text, { engine: 'patchwork', format: 'dot_json' });
    expect(edgesIn(text).sort(), text).toEqual(edgesInJson(json).sort());
  }
});

test.skipIf(spawnSync('dot', ['-V']).error)(
  'the edges are those that the dot program reads',
  () => {
    const { stdout } = spawnSync('dot', ['-Kpatchwork', '-Tdot_json'], {
      input: TEXTS.join('\n'),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const answers = stdout.split(/^(?=\{)/m);
    expect(answers).toHaveLength(TEXTS.length);
    for (const [at, text] of TEXTS.entries()) {
      expect(edgesIn(text).sort(), text).toEqual(edgesInJson(answers[at]).sort());
    }
  },
);
