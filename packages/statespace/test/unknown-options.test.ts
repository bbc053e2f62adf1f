// Every function of every entry point is either called here with an option that it cannot know, or
// listed as taking no options. A new export fails the test until it is one or the other.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { aStar, engines, InputError } from 'statespace';
import { defineEngine } from 'statespace/engine';
import { eightPuzzle } from 'statespace/eight-puzzle';
import { graphProblem, romania } from 'statespace/graph';

const manifest = JSON.parse(
  readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
);
const entries = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'));
const exported = [];
for (const entry of entries.map((path) => `statespace${path.slice(1)}`)) {
  for (const [name, value] of Object.entries(await import(entry)))
    exported.push({ entry, name, value });
}

const BOARD = '123/456/7x8';
const problem = eightPuzzle(BOARD);
const SLIP = { zzyzx: 1 };
const SWAP = { name: 'swap', goal: [1, 2], moves: { swap: { cycles: [[0, 1]] } } };
const DESCRIPTION = { title: 'Mine', f: 'g', layout: 'priority-queue', guarantee: 'none' };

/** Arguments that are sound but for the slip. */
const ARGUMENTS = {
  additivePdb: [SLIP],
  check: [problem, SLIP],
  compare: [{ puzzle: 'statespace/eight-puzzle', ...SLIP }],
  defineEngine: [{ ...DESCRIPTION, ...SLIP }, function* () {}],
  defineFrontierEngine: [{ ...DESCRIPTION, ...SLIP }, function* () {}],
  diskCache: [SLIP],
  eightPuzzle: [BOARD, SLIP],
  eightPuzzleTable: [SLIP],
  formatSummary: [{}, SLIP],
  generate: [{ puzzle: 'statespace/eight-puzzle', count: 1, ...SLIP }],
  graphProblem: [romania, SLIP],
  gridProblem: ['S.G', SLIP],
  hints: [problem, SLIP],
  magicSquare: ['1 2 3 4 5 6 7 8', SLIP],
  patternDatabase: [problem, (board) => board, SLIP],
  permutationPuzzle: [{ ...SWAP, ...SLIP }],
  programHeuristic: [['perl', 'h.pl'], SLIP],
  pythonHeuristic: ['h.py', SLIP],
  readBoard: [BOARD, { blank: true, ...SLIP }],
  readBoards: [BOARD, { blank: true, ...SLIP }],
  readGraph: ['A B 1', SLIP],
  readMap: ['S.G', SLIP],
  slidingPuzzle: [BOARD, SLIP],
  verify: [problem, 'r', SLIP],
};

const TAKE_NO_OPTIONS =
  `InputError ProblemError cantorRank cantorUnrank drawBoard estimates exceeds fastPathOf fromFacelets
  htmlReport isProvedUnsolvable isWall linearConflict manhattan maxOf misplaced octile pattern readRuns
  readScenario readTws refuseUnknownOptions seededRandom shuffled solutionFinder sumOf summarise uncachedTables
  unknownName toFacelets withCursor`.split(/\s+/);

async function expectRefusal(call) {
  // A generator does nothing until it is asked for its first value.
  const outcome = (async () => void (await call())?.next?.())();
  await expect(outcome).rejects.toThrow(InputError);
  await expect(outcome).rejects.toThrow('zzyzx');
}

describe('an unknown option is refused', () => {
  const functions = exported.filter(
    ({ name, value }) => typeof value === 'function' && !TAKE_NO_OPTIONS.includes(name),
  );
  test.each(functions)('by $name of $entry', async ({ name, value }) => {
    // Whatever has `start` is an engine or a table, and takes a problem and options.
    const given = value.start ? [problem, SLIP] : ARGUMENTS[name];
    expect(given, 'list it in ARGUMENTS or in TAKE_NO_OPTIONS').toBeDefined();
    await expectRefusal(() => value(...given));
    if (value.start) await expectRefusal(() => value.start(...given));
  });

  const puzzles = exported.filter(({ value }) => typeof value.parse === 'function');
  test.each(puzzles)('by the methods of $name of $entry', async ({ value: puzzle }) => {
    await expectRefusal(() => puzzle.parse('1 2 3', SLIP));
    if (puzzle.solved) await expectRefusal(() => puzzle.solved(SLIP));
    if (puzzle.random) await expectRefusal(() => puzzle.random(Math.random, SLIP));
  });
});

test('a likely slip gets the name that was meant', () => {
  expect(() => aStar(problem, { timeout: 1, maxnodes: 10 })).toThrow('did you mean timeoutMs?');
  expect(() => aStar(problem, { maxnodes: 10 })).toThrow('did you mean maxNodes?');
});

test('one object of options serves every built-in engine', () => {
  const options = { heuristic: () => 0, weight: 2, width: 9, depthLimit: 3, backtrack: true };
  const route = graphProblem('S-A A-G');
  for (const [, engine] of engines) expect(engine(route, options).status).toBe('solved');
});

test("an engine knows its own parameter, and no other engine's", () => {
  const parameter = { option: 'patience', default: 1 };
  const seen = [];
  const mine = defineEngine({ ...DESCRIPTION, parameter }, function* (_, patience) {
    seen.push(patience);
    yield;
    return 'incomplete';
  });
  mine(problem, { patience: 3 });
  expect(seen).toEqual([3]);
  expect(() => mine(problem, { patiense: 3 })).toThrow('did you mean patience?');
  expect(() => aStar(problem, { patience: 3 })).toThrow('there is no option "patience"');
});
