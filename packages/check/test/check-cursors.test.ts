import { check } from '@statespace/check';
import { NO_MOVE, withCursor, type Cursor, type SearchProblem } from '@statespace/core';
import { expect, test } from 'vitest';

/** A dial of seven places, turned on by 1 or by 2, at a cost of as much. */
const dial: SearchProblem<number[], number> = {
  start: [0],
  goals: [[6]],
  isGoal: ([at]) => at === 6,
  moves: () => [1, 2],
  apply: ([at], turn) => [(at + turn) % 7],
  cost: (_, turn) => turn,
  predecessors: ([at]) => [1, 2].map((move) => ({ state: [(at + 7 - move) % 7], move })),
};
const heuristic = ([at]: number[]) => 6 - at;

type Dial = Cursor<number[], number> & { at: number[]; latest?: number };

const cursor = (way = 1): Dial => ({
  at: [0],
  words: 1,
  ranks: 7,
  load(state) {
    this.at = [...state];
  },
  state() {
    return [...this.at];
  },
  isGoal() {
    return this.at[0] === 6;
  },
  first: () => 1,
  next: (move) => (move === 1 ? 2 : NO_MOVE),
  label: (move) => move,
  cost: (move) => move,
  apply(move) {
    this.at[0] = (this.at[0] + 7 + way * move) % 7;
  },
  undo(move) {
    this.at[0] = (this.at[0] + 7 - way * move) % 7;
  },
  pack(packed) {
    packed[0] = this.at[0];
  },
  unpack(packed) {
    this.at = [packed[0]];
  },
  repack: (move, packed) => void (packed[0] = (packed[0] + 7 + way * move) % 7),
  rank: (packed) => packed[0],
  reversed: () => cursor(-way),
});

const estimates: Partial<Dial> & ThisType<Dial> = {
  estimate() {
    return 6 - this.at[0];
  },
  peek: (move, h) => (h + 7 - move) % 7,
};

type Fault = Partial<Dial> & ThisType<Dial>;

function findingsWith(fault: Fault, faultInEstimates: Fault = {}) {
  const problem = withCursor(dial, (given) => ({
    ...cursor(),
    ...fault,
    ...(given === heuristic && { ...estimates, ...faultInEstimates }),
  }));
  return check(problem, { heuristics: { turns: heuristic } }).findings;
}

test('a faithful cursor passes, even if its peek stops short beyond the budget', () => {
  expect(findingsWith({})).toEqual([]);
  expect(findingsWith({ firstOnward: () => 1 })).toEqual([]);
  const peek: Dial['peek'] = (move, h, budget) => Math.min((h + 7 - move) % 7, budget + 0.5);
  expect(findingsWith({}, { peek })).toEqual([]);
});

test.each<[string, Fault, RegExp]>([
  ['a missing move', { next: () => NO_MOVE }, /move 2 is 2, but the cursor has no more/],
  ['moves without end', { next: (move) => move + 1 }, /moves lists 2, but the cursor goes on/],
  ['another order', { label: (move) => 3 - move }, /move 1 is 1, but the cursor has 2/],
  ['a move number out of range', { first: () => 0.5 }, /outside 0 to 2\^29/],
  ['a wrong cost', { cost: () => 1 }, /2 costs 2, but the cursor says 1/],
  ['no cost', { cost: undefined }, /the cursor says undefined/],
  ['a wrong goal', { isGoal: () => false }, /isGoal is false/],
  [
    'a wrong apply',
    { apply() {}, undo() {} },
    /after apply of 1, the cursor is at \[0\], not at \[1\]/,
  ],
  ['a wrong undo', { undo() {} }, /undo/],
  [
    'an undo that remembers one move',
    {
      apply(move) {
        this.at[0] = ((this.latest = this.at[0]) + move) % 7;
      },
      undo() {
        this.at[0] = this.latest!;
      },
    },
    /after apply and undo/,
  ],
  ['an onward list that drops a move', { firstOnward: () => 2 }, /leaves out 1, which does not/],
  [
    'an onward list whose numbers go astray',
    { firstOnward: () => 9, label: (move) => move % 8, next: (m) => (m % 8 === 1 ? 2 : NO_MOVE) },
    /1 does one thing as listed by first, and another by firstOnward/,
  ],
  ['a wrong inverse', { inverse: (move) => move }, /inverse of 1 leads to \[2\]/],
  [
    'a load that keeps the array',
    {
      load(state) {
        this.at = state;
      },
    },
    /that load was given/,
  ],
  [
    'a state that is not a copy',
    {
      state() {
        return this.at;
      },
    },
    /that state\(\) gave/,
  ],
  [
    'a pack that loses bits',
    {
      pack(packed) {
        packed[0] = this.at[0] & 3;
      },
      repack: undefined,
      reversed: undefined,
    },
    /after pack and unpack/,
  ],
  [
    'a pack that keeps old bits',
    {
      pack(packed) {
        packed[0] |= this.at[0];
      },
    },
    /write every word/,
  ],
  ['a wrong repack', { repack() {} }, /repack gives \[0\]/],
  [
    'a reversed cursor that goes forward',
    { reversed: () => cursor() },
    /reversed cursor leads to \[1\]/,
  ],
])('finds %s', (_, fault, message) => {
  const findings = findingsWith(fault);
  expect(findings.map(({ kind }) => kind)).toEqual(['bad-cursor']);
  expect(findings[0].message).toMatch(message);
});

test.each<[string, Fault, RegExp]>([
  ['a wrong estimate', { estimate: () => 0 }, /estimate is 0, and the heuristic's is 6/],
  ['a peek that forgets to wrap', { peek: (move, h) => Math.max(0, h - move) }, /peek gives 0/],
  [
    'a peek that stops at the budget',
    { peek: (move, h, budget) => Math.min((h + 7 - move) % 7, budget) },
    /budget of 4/,
  ],
])('finds %s, and names its heuristic', (_, fault, message) => {
  const findings = findingsWith({}, fault);
  expect(findings).toMatchObject([{ kind: 'bad-cursor', heuristic: 'turns' }]);
  expect(findings[0].message).toMatch(message);
});

test.each<[string, Fault, RegExp]>([
  ['is shared', { rank: (packed) => packed[0] % 5 }, /\[5\] has rank 0, and so has \[0\]/],
  ['is out of range', { ranks: 6 }, /from 0 to 5/],
  [
    'reads the position',
    {
      rank() {
        return this.at[0];
      },
    },
    /stands elsewhere/,
  ],
])('finds a rank that %s', (_, fault, message) => {
  const findings = findingsWith(fault);
  expect(findings).toMatchObject([{ kind: 'bad-rank' }]);
  expect(findings[0].message).toMatch(message);
});

test('pruning passes if it keeps one order of moves that commute', () => {
  expect(findingsWith({ firstPruned: (move) => move })).toEqual([]);
});

test.each<[string, Fault, RegExp]>([
  ['drops the only way', { firstPruned: () => NO_MOVE }, /drops the moves \[1, 2\].*none does/],
  [
    'drops a sequence for a longer one',
    { firstPruned: (move) => (move === 2 ? NO_MOVE : 1) },
    /drops the moves \[2, 2\].*up to 2 moves/,
  ],
  [
    'is wrong only at one position',
    {
      firstPruned(move) {
        return this.at[0] === 5 ? NO_MOVE : move;
      },
    },
    /firstPruned drops/,
  ],
  [
    'invents a move',
    { firstPruned: () => 3 },
    /firstPruned's list has a move that first's has not/,
  ],
])('finds pruning that %s', (_, fault, message) => {
  const findings = findingsWith(fault);
  expect(findings).toMatchObject([{ kind: 'bad-cursor' }]);
  expect(findings[0].message).toMatch(message);
});

test('finds pruning that keeps only a dearer way', () => {
  const cost = (turn: number) => (turn === 1 ? 1 : 5);
  const problem = withCursor({ ...dial, cost: (_, turn) => cost(turn) }, () => ({
    ...cursor(),
    cost,
    reversed: undefined,
    firstPruned: () => 2,
  }));
  expect(check(problem).findings[0].message).toMatch(/\[1, 1\].*the cheapest costs 5, not 2/);
});

test('a sample says at how many states the cursor was compared, and finds a fault far out', () => {
  const STEPS = 100;
  const line: SearchProblem<number, number> = {
    start: 0,
    isGoal: () => false,
    moves: () => Array.from({ length: STEPS }, (_, i) => i + 1),
    apply: (n, step) => n + step,
  };
  const problem = withCursor(line, () => {
    let at = 0;
    return {
      words: 1,
      load: (n) => void (at = n),
      state: () => at,
      isGoal: () => at === 2500,
      first: () => 1,
      next: (step) => (step < STEPS ? step + 1 : NO_MOVE),
      label: (step) => step,
      apply: (step) => void (at += step),
      undo: (step) => void (at -= step),
      pack: (packed) => void (packed[0] = at),
      unpack: (packed) => void (at = packed[0]),
    };
  });
  const { states, expanded, cursorStates, findings } = check(problem, { maxNodes: 3000 });
  expect(expanded).toBeLessThan(states);
  expect(cursorStates).toBeLessThan(expanded);
  expect(findings).toMatchObject([{ kind: 'bad-cursor' }]);
});

test('moves that change once the space has been gathered are blamed, and not the cursor', () => {
  let calls = 0;
  const moves = () => (calls++ < 14 ? [1, 2] : [1, 2, 3]);
  const { findings } = check(withCursor({ ...dial, moves }, () => cursor()));
  expect(findings).toMatchObject([{ kind: 'nondeterministic', state: [0] }]);
});

test("a heuristic's cursor must pack as the plain one does, since a search may use both", () => {
  const shifted: Fault = {
    pack(packed) {
      packed[0] = this.at[0] + 7;
    },
    unpack(packed) {
      this.at = [packed[0] - 7];
    },
    repack: undefined,
  };
  expect(findingsWith({}, shifted)).toContainEqual(
    expect.objectContaining({
      kind: 'bad-cursor',
      heuristic: 'turns',
      message: expect.stringContaining('in the cursor that is opened for no heuristic'),
    }),
  );
});
