import { graphProblem, puzzle, readGraph } from '@statespace/graph';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';
import { edgesIn } from './reading.js';

describe('graph text', () => {
  test.each([
    ['A - B: 5', ['A=B 5']],
    ['A -- B:5', ['A=B 5']],
    ['A <-> B : 2.5', ['A=B 2.5']],
    ['A ↔ B', ['A=B 1']],
    ['A – B: 1e3', ['A=B 1000']],
    ['A -> B: 0', ['A>B 0']],
    ['A-->B:.5', ['A>B 0.5']],
    ['A → B', ['A>B 1']],
    ['S>A:5 S>B:1 B-A', ['S>A 5', 'S>B 1', 'B=A 1']],
    ['S-a; a-G', ['S=a 1', 'a=G 1']],
    ['S-a, a-G', ['S=a 1', 'a=G 1']],
    ['S > A: 5, A > G: 3', ['S>A 5', 'A>G 3']],
    ['A - B:\t5\nB - C:\t6', ['A=B 5', 'B=C 6']],
    ['New York-Boston: 5', ['New York=Boston 5']],
    ['Cluj-Napoca - Baia  Mare: 150', ['Cluj-Napoca=Baia Mare 150']],
    ['Cluj-Napoca>Oradea', ['Cluj-Napoca>Oradea 1']],
    ['Gate 1 - Gate 2: 7', ['Gate 1=Gate 2 7']],
    ['1 - 2\n2 -> 3\ngoal: 1, 2, 3', ['1=2 1', '2>3 1']],
    ['"Paris, TX" - "a ""b""; # c": 3', ['Paris, TX=a "b"; # c 3']],
    ['北京－上海：１２；上海＞广州（南）：３', ['北京=上海 12', '上海>广州（南） 3']],
    ['القاهرة - 🏠: 4', ['القاهرة=🏠 4']],
    ['start - goal: 2\nversion > h', ['start=goal 2', 'version>h 1']],
    ['from - to; to - from', ['from=to 1', 'to=from 1']],
    ['\ufeffversion 1\r\n# from, to, cost\r\n\r\nA - B: 5 # a "road, 5\r\n', ['A=B 5']],
    ['A - B\rB - C', ['A=B 1', 'B=C 1']],
    ['__proto__ - constructor', ['__proto__=constructor 1']],
  ])('reads %j', (text, edges) => expect(edgesIn(text)).toEqual(edges));

  test('reads the start, the goals, estimates and nodes without edges', () => {
    const graph = readGraph(
      'Start = B,  GOALS: C, Far-off\nnodes: Far-off\nA-B B-C\nh(A) = inf, H (B): 1.5',
    );
    expect(graph).toMatchObject({ start: 'B', goals: ['C', 'Far-off'] });
    expect(graph.nodes).toEqual(['Far-off', 'A', 'B', 'C']);
    expect(Object.fromEntries(graph.estimates!)).toEqual({ A: Infinity, B: 1.5 });
  });

  test('searches from S to G unless told otherwise', () => {
    expect(graphProblem('A>S S>G')).toMatchObject({ start: 'S', goals: ['G'] });
  });

  test('takes a composed and a combining accent for the same letter', () => {
    const problem = graphProblem('A - Ias\u0326i; Ia\u0219i - G', { start: 'Ias\u0326i' });
    expect(problem.graph.nodes).toEqual(['A', 'Ia\u0219i', 'G']);
    expect(problem.start).toBe('Ia\u0219i');
  });

  test.each([
    ['# nothing', /no edges/, undefined],
    ['version 2\nA ~ B', /version 2 of the format.*update statespace/, 1],
    ['version 2\nfrom,to,cost\nA,B,1\nB,C,1', /version 2 of the format/, 1],
    ['A - B\nA B 5', /"A B 5" is not part of a graph/, 2],
    ['A - B 5', /ends in a number.*after a colon/, 1],
    ['A -> B (5)', /ends in a number/, 1],
    ['A -> B = 5', /because of its =/, 1],
    ['A -5-> B', /because of its -/, 1],
    ['A <- B', /because of its </, 1],
    ['A - C#: 5', /because of its #/, 1],
    ['A - Room #5: 3', /because of its #/, 1],
    ['A - "B: 5', /because of its "/, 1],
    ['A -> B -> C', /more than one link/, 1],
    ['Cluj-Napoca-Oradea', /more than one link/, 1],
    ['A -> : 5', /name is missing/, 1],
    ['A - B:', /cost "" is not a number/, 1],
    ['A - B: -1', /0 or more/, 1],
    ['A - B: 1e999', /finite/, 1],
    ['S>G:NaN', /"NaN" is not a number/, 1],
    ['A - B: 0x10', /not a number/, 1],
    ['A - B: 75 km', /without a unit/, 1],
    ['A - B: 1,5', /"1,5" with a decimal point/, 1],
    ['A - B: 1,5\nB - C: 2,5', /"1,5" with a decimal point/, 1],
    ['A - B\nh(A) = -2', /0 or more/, 2],
    ['A - B\nh(A) = 1\nh(A) = 2', /already has the estimate 1/, 3],
    ['h(Sibui) = 1\nArad - Sibiu', /no node "Sibui"; did you mean Sibiu/, 1],
    ['Arad - Sibiu\ngoal: sibiu', /did you mean Sibiu/, 2],
    ['A - B\nstart: A\nstart: B', /start is already "A"/, 3],
    ['A - B\ngoal:', /needs a name/, 2],
    ['A - B\u001b[2J', /"B\ufffd\[2J" holds a control character/, 1],
  ])('refuses %j', (text, message, line) => {
    expect(refusalOf(() => readGraph(text))).toEqual([expect.stringMatching(message), line]);
  });

  test('names the flag when the start or the goal is missing', () => {
    expect(refusalOf(() => graphProblem('A - G'))?.[0]).toMatch(/no start.*--start/);
    expect(refusalOf(() => graphProblem('S - B'))?.[0]).toMatch(/no goal.*--goal/);
    expect(() => puzzle.parse(' \n', {})).toThrow(/give a graph/);
  });

  test('refuses what is past a limit, and takes what is just within it', () => {
    expect(readGraph(`A - ${'x'.repeat(200)}`).nodes).toHaveLength(2);
    expect(() => readGraph(`A - ${'x'.repeat(201)}`)).toThrow(/over 200 characters/);
    expect(() => readGraph(`A - B${' '.repeat(1e6)}`)).toThrow(/at most 1,000,000 characters/);
    expect(() => readGraph('\n'.repeat(1e8 + 1))).toThrow(/at most 100,000,000 characters/);
    expect(() => readGraph('A>B\n'.repeat(2 ** 22 + 1))).toThrow(/at most 4,194,304 lines/);
  });
});
