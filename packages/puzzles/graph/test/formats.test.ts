import { aStar } from '@statespace/core';
import { graphProblem, readGraph, type GraphFormat } from '@statespace/graph';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';
import { damagedRow, withRemarks } from '../../../test-support/remarks.js';
import { edgesIn } from './reading.js';

const remarksOn = (text: string, format?: GraphFormat) =>
  withRemarks((tell) => readGraph(text, format, tell));

test.each([
  'A B 2\nB C 3',
  '  A   B 2,0\n  B   C 3,0\n',
  'from to cost\nA B 2 # a bridge\nB C 3',
  '3\n2\nA B 2\nB C 3',
  '3 2\nA B 2\nB C 3',
  'A B 2\nB C 3\nEND OF INPUT\n',
  "A B {'weight': 2}\nB C {'weight': 3}",
  'u,v,key,length\nA,B,0,2\nB,C,0,3',
  'digraph g { A -> B [weight=2]; B -> C [label="3"] }',
  '/* roads */\nstrict digraph {\n rankdir=LR\n subgraph s { edge [weight=2] A:n -> "B" }\n C -> B [dir=back, weight=3] }',
  "{'A': {'B': 2}, 'B': {'C': 3}}",
  "# roads\ngraph = {\n  'A': [('B', 2)],  # first\n  'B': {(3, 'C')},\n  'C': set(),\n}\n",
  '{"A": [["\\u0042", 2]], "B": [["C", 3.0]], "C": null}',
  "const graph = {A: {B: {'weight': 2}}, B: {C: {'weight': 3}}};",
  ',A,B,C\nA,0,2,\nB,,0,3\nC,0,0,0',
  'from/to;A;B;C\nA;-;2,0;inf\nB;;;3\nC',
  '  A B C\nA 0 2 0\nB 0 0 3\nC 0 0 0',
])('%j is A to B at 2, and B to C at 3', (text) => {
  expect(edgesIn(text)).toEqual(['A>B 2', 'B>C 3']);
});

test.each([
  ['A B\nB C', ['A>B 1', 'B>C 1']],
  ['"New York" Cluj-Napoca 2\nA B 1', ['New York>Cluj-Napoca 2', 'A>B 1']],
  ['3 2\n1 2\n2 3', ['1>2 1', '2>3 1']],
  ['3 1\n1 2\n2 3', ['3>1 1', '1>2 1', '2>3 1']],
  ['c note\np sp 3 2\na 1 2 2\na 2 3 3', ['1>2 2', '2>3 3']],
  ['digraph g { A -> B -> C }', ['A>B 1', 'B>C 1']],
  ['graph { A -- {B C} [label=2.5] }', ['A=B 2.5', 'A=C 2.5']],
  ['digraph { A -> B [dir=both] }', ['A=B 1']],
  ["{'A': ['B', 'C'], 'B': ('C')}", ['A>B 1', 'A>C 1', 'B>C 1']],
  ['{"1": {"3": 1, "2": 1}}', ['1>3 1', '1>2 1']],
  ['{0: [(1, 4)], 1: []}', ['0>1 4']],
  ['A, "B, C", 2', ['A>B, C 2']],
  ['from,to,type,cost\nA,B,two-way,2\nB,C,Mutual,1\nC,D,,1', ['A=B 2', 'B=C 1', 'C>D 1']],
  ['from,to,both ways,cost\nA,B,yes,2\nB,C,no,1', ['A=B 2', 'B>C 1']],
  ['from,to,cost,one way\nA,B,1,no\nB,C,1,TRUE', ['A=B 1', 'B>C 1']],
  [',1,2\n1,0,5\n2,4,0', ['1>2 5', '2>1 4']],
  // These only resemble a newer format.
  ['1,2,3\n2,3,4\n3,1,5', ['1>2 3', '2>3 4', '3>1 5']],
  ['1,2,3\n1,3,4\n2,3,5', ['1>2 3', '1>3 4', '2>3 5']],
  ['u,v\nv,w', ['u>v 1', 'v>w 1']],
  ['{a} - {b}: 2', ['{a}={b} 2']],
  ['graph - tree', ['graph=tree 1']],
  ['Bus stop 1 - Home: 3', ['Bus stop 1=Home 3']],
  ['2 - 2.0: 1', ['2=2.0 1']],
])('reads %j', (text, edges) => expect(edgesIn(text)).toEqual(edges));

test("a negative cost beside a reverse cost is no edge, as in pgRouting's manual", () => {
  const text = 'id,source,target,cost,reverse_cost\n1,A,B,2,2\n2,B,C,5,-1\n3,C,A,-1,5';
  expect(edgesIn(text)).toEqual(['A=B 2', 'B>C 5', 'A>C 5']);
  expect(aStar(graphProblem(text, { start: 'B', goals: ['A'] }))).toMatchObject({ cost: 2 });
});

describe('named columns', () => {
  const LINES = 'stop1,stop2,line,time\nA,B,7,2\nB,C,7,3';

  test.each([
    [LINES, 'stop1,stop2,time'],
    [LINES, '1, 2, 4'],
    [`Tube\n${LINES}`, 'Stop1,STOP2,4'],
    ['2 x B A\n3 y C B', '4,3,1'],
    ['from,to,direction,cost\nA,B,north,2\nB,C,east,3', 'from,to,cost'],
  ])('settle %j as %s', (text, columns) => {
    expect(edgesIn(text, { columns })).toEqual(['A>B 2', 'B>C 3']);
  });

  test.each([
    [LINES, undefined, /--columns FROM,TO,COST.*"stop1", "stop2", "line", "time"/],
    [LINES, 'stop1,stop2,tiem', /--columns: .*did you mean time/],
    [LINES, '1,2,9', /among the 4/],
    [LINES, '1', /FROM,TO/],
    ['digraph { A -> B }', '1,2', /no table/],
  ])('are asked for or refused in %j with %s', (text, columns, message) => {
    expect(refusalOf(() => readGraph(text, { columns }))?.[0]).toMatch(message);
  });
});

test.each([
  ['from,to,cost\n1,2.0,5\n2,3.0,1\n1,3,9', /"2" looks like "2.0"/, 3],
  ["St John's,A,1\nA,St John’s,1", /looks like/, 2],
  ['3\n3\nA B 2\nB C 3', /promises 3 edges, but 2 follow/, 2],
  ['A B 2\nEND OF INPUT\nB C 3', /"INPUT" is not a number/, 2],
  ['p sp 3 3\na 1 2 2\na 2 3 3', /promises 3 arcs, but the file has 2/, 1],
  ['p sp 3 1\na 1 4 2', /node 4 is not one of 1 to 3/, 2],
  ['p sp 3 1\na 1 2', /is not "a FROM TO COST"/, 2],
  ['p sp 1000000000 1\na 1 2 2', /at most 4,194,304 nodes/, 1],
  ['digraph {\nA -> ;\n}', /cannot be read at ";"/, 2],
  ['digraph {\nA -> B', /ends too soon/, 2],
  ['graph {\nA -> B }', /with -- in a "graph"/, 2],
  ['digraph { A -> B [weight=far] }', /"far" is not a number/, 1],
  ["{'A': ['B'],\n'A': ['C']}", /second entry/, 2],
  ["{'A': ['B']\n'B': ['C']}", /missing comma/, 2],
  ["{'A': ['B' 'C']}", /only names/, 1],
  ["{'A': __import__('os').system('x')}", /only names/, 1],
  ["{'A': 3}", /not a list of neighbours/, 1],
  ["{'A': ['B', 2]}", /names, or of pairs/, 1],
  ["{'A': {'B': -2}}", /0 or more/, 1],
  [',A,B,C\nA,0,1,5\nB,1,0,1', /"C" has a column but no row/, 1],
  [',A,B,C\nA,0,1,5\nB,1,0,1\nD,5,1,0', /"D" has a row but no column/, 4],
  ['A B C\nA 0 1 5\nB 1 0 1\nC 1 0', /needs 3 costs, not 2/, 4],
  ['A,B,C,D\n0,1,1,1\n1,0,1,1\n1,1,0,1\n1,1,1,0', /looks like a matrix/, 2],
  ['0,1,1,1\n1,0,1,1\n1,1,0,1\n1,1,1,0', /looks like a matrix/, 1],
])('refuses %j', (text, message, line) => {
  expect(refusalOf(() => readGraph(text))).toEqual([expect.stringMatching(message), line]);
});

test('DOT past a limit is refused', () => {
  expect(() => readGraph(`digraph {${'subgraph {'.repeat(300)}`)).toThrow(/at most 100 braces/);
  expect(() => readGraph(`digraph {${'a->b\n'.repeat(1e6)}}`)).toThrow(/at most 5,000,000/);
});

test.each([
  [
    'Roads\nid,from,to,km\n# by hand\n1,A,B,2\n# 2,B,C,3',
    'read as a table of edges: from "from", to "to", cost "km"; not used: "id"; 2 nodes, 1 one-way edge; skipped lines 1, 5 and 1 comment',
    [/^5: skipped .* as a comment/, /^1: skipped "Roads" as a title/],
  ],
  ['stop1,stop2,line\nA,B,7', /from "stop1", to "stop2", cost "line"/, [/^1: took .* header/]],
  ['0,1,5\n1,0,1\n5,1,0', /from column 1, to column 2, cost column 3/, [/if they are a matrix/]],
  [',A,B\nA,0,1\nB,1,0', /matrix.*an empty cell or a 0 is no edge/, []],
  ['A - B\nB > C', /graph text; 3 nodes, 1 one-way and 1 two-way edge/, []],
  [
    'digraph { A -> B [weight=2, color=red]\nB -> C }',
    /from weight; not used: "color"/,
    [/^2: .*no cost/],
  ],
  ["g = {'A': ['B']}\nxy = {'A': (3, 4)}", /skipped line 2/, [/^2: skipped "xy = /]],
])('says how it read %j', (text, summary, notes) => {
  const told = remarksOn(text);
  expect(told.summary).toMatch(summary);
  expect(told.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
});

// No two rows share a node, so nothing but the row itself can show that it was there.
test.each([
  ['', ['A - B: 2', 'C -> D: 3', 'E - F: 4'], ''],
  ['', ['A,B,2', 'C,D,3', 'E,F,4'], ''],
  ['', ['A;B', 'C;D', 'E;F'], ''],
  ['Roads\nfrom,to,cost\n', ['A,B,2', 'C,D,3', 'E,F,4'], ''],
  ['', ['A B 2', 'C D 3', 'E F 4'], '\nEND OF INPUT'],
  ['', ['1 2', '3 4', '5 6'], ''],
  ['p sp 6 3\n', ['a 1 2 2', 'a 3 4 3', 'a 5 6 4'], ''],
  [',A,B,C\n', ['A,0,2,0', 'B,0,0,3', 'C,4,0,0'], ''],
  ['digraph {\n', ['A -> B [weight=2];', 'C -> D [weight=3];'], '\n}'],
  ['{\n', ["'A': {'B': 2},", "'C': [('D', 3)],"], '\n}'],
])(
  'a damaged row among %j%j is refused, noted or read, and never dropped',
  (above, rows, below) => {
    const textOf = (lines: string[]) => above + lines.join('\n') + below;
    const property = fc.property(damagedRow(rows), ({ row, content }) => {
      const text = textOf(rows.with(row, content));
      const without = textOf(rows.toSpliced(row, 1));
      if (refusalOf(() => readGraph(text))) return;
      const { value, notes } = remarksOn(text);
      if (notes.some((note) => note.startsWith(`${above.split('\n').length + row}:`))) return;
      if (refusalOf(() => readGraph(without)))
        expect(value.nodes).toEqual(readGraph(textOf(rows)).nodes);
      else expect(value).not.toEqual(readGraph(without));
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  },
);
