import { check } from '@statespace/check';
import { distanceTable, type SearchProblem } from '@statespace/core';
import { expect, test } from 'vitest';
import { persistentEngines } from '../../test-support/engines.js';

type Turns = { make(turn: number): object; turnOf(state: object): number };

function on(base: () => object, name: PropertyKey, enumerable = true): Turns {
  return {
    make: (turn) => Object.defineProperty(base(), name, { value: turn, enumerable }),
    turnOf: (state) => Reflect.get(state, name) as number,
  };
}

const inside = ({ make, turnOf }: Turns): Turns => ({
  make: (turn) => new Map([['board', make(turn)]]),
  turnOf: (state) => turnOf((state as Map<string, object>).get('board')!),
});

class Board extends Array {
  turn = 0;
}

/** Its states differ in nothing but the turn. */
const waiting = ({ make, turnOf }: Turns): SearchProblem<object, string> => ({
  start: make(0),
  goals: [make(3)],
  isGoal: (state) => turnOf(state) === 3,
  moves: (state) => (turnOf(state) < 3 ? ['wait'] : []),
  apply: (state) => make(turnOf(state) + 1),
  predecessors: (state) =>
    turnOf(state) > 0 ? [{ state: make(turnOf(state) - 1), move: 'wait' }] : [],
});

test.each<[string, Turns]>([
  ['an instance of Board', on(() => new Board(), 'turn')],
  ['the extra property turn', on(() => [1, 2], 'turn')],
  ['the extra property turn', on(() => [1, 2], 'turn', false)],
  ['the extra property -1', on(() => [1, 2], -1)],
  ['the extra property Symbol(turn)', on(() => [1, 2], Symbol('turn'))],
  ['the extra property turn', on(() => Uint8Array.of(1), 'turn')],
  ['the extra property turn', on(() => new Map(), 'turn')],
  ['the extra property turn', inside(on(() => new Set(), 'turn', false))],
  ['the hidden property turn', on(() => ({ a: 1 }), 'turn', false)],
  ['the hidden property Symbol(turn)', inside(on(() => ({}), Symbol('turn')))],
])('states that differ in %s are refused, and solved with a key', (part, turns) => {
  const problem = waiting(turns);
  for (const work of [...persistentEngines.map(([, engine]) => engine), distanceTable, check]) {
    expect(() => work(problem)).toThrow(`because of ${part}. Add key(state)`);
  }
  for (const [, engine] of persistentEngines) {
    expect(engine({ ...problem, key: turns.turnOf })).toMatchObject({ cost: 3 });
  }
});

test('check sees such a property on one state among thousands', () => {
  const problem: SearchProblem<number[], number> = {
    start: [0],
    isGoal: ([at]) => at === 3000,
    moves: ([at]) => [1, -1].filter((step) => at + step >= 0 && at + step <= 3000),
    apply: ([at], step) => Object.assign([at + step], at + step === 2500 && { turn: 1 }),
  };
  expect(() => check(problem)).toThrow('the extra property turn');
});
