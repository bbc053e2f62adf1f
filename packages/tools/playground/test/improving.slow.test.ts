// Searches that go on past their first solution, and the cubes that need them.
import { anytime, bfs } from '@statespace/core';
import { isRunBy, pseudocodeOf } from '@statespace/teach';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../src/view/lessons.js';
import { endingOf } from '../src/worker/ending.js';
import {
  frameAt,
  graph,
  projectorFor,
  readingOf,
  setupAt,
  setupsIn,
  subjectFor,
} from './frames.js';

const BOARD = 'instance=061234758&engine=anytime&heuristic=linear-conflict';

test('each step of anytime shows the best cost and the bound that the engine has then', () => {
  const { problem, heuristic, engine } = subjectFor(setupAt(BOARD));
  const least = bfs(problem).cost;
  const [projector, search] = [projectorFor(BOARD), anytime.start(problem, { heuristic })];
  const { lines } = pseudocodeOf(engine);
  const sentences = [];
  for (let step = 1; !search.result; step++) {
    search.step();
    const { samples, improvements, events, trees } = frameAt(projector, step);
    const { best, lowerBound } = samples.at(-1);
    expect([best, lowerBound]).toEqual([search.best?.cost ?? Infinity, search.lowerBound]);
    expect(improvements[0]?.moves).toBe(search.best?.moves.join(' '));
    expect(lowerBound <= least && least <= best).toBe(true);
    expect(events.filter((event) => !lines.some((line) => isRunBy(line, event)))).toEqual([]);
    expect(trees[0][0].depth).toBe(0);
    sentences.push(...events.map(({ sentence }) => sentence));
  }
  expect(sentences.join('\n')).toMatch(/cut off shows that no solution costs less than 14\./);
  expect(sentences.join('\n')).toMatch(/with f = 20, it cannot beat the best cost, 20\./);
  // Each beam is twice as wide as the last, and expands no more of a layer than the width it is given.
  const widths = sentences.flatMap((it) => /with a beam of width (\d+)/.exec(it)?.[1] ?? []);
  expect(widths.slice(0, 3)).toEqual(['2', '4', '8']);
  const layers = sentences.flatMap(
    (it) => /^In a beam of width (\d+),.* = (\d+) \+/.exec(it)?.slice(1).join() ?? [],
  );
  const widestOf = (width) =>
    Math.max(
      ...layers
        .filter((it) => it.startsWith(`${width},`))
        .map((it) => layers.filter((other) => other === it).length),
    );
  expect([1, 2, 4].map(widestOf)).toEqual([1, 2, 4]);
  expect(sentences.at(-1)).toContain(`the answer is this goal, at cost ${least}`);
});

test('the lesson on anytime has the figures that its text and the guide give', () => {
  const { samples, improvements } = frameAt(setupsIn(LESSONS[6].view)[0], Infinity);
  expect([samples[0].lowerBound, improvements.at(-1).cost]).toEqual([9, 31]);
  expect(improvements[0].step).toBe(918);
});

test('a goal of an earlier beam is the answer, and a new beam starts on a clean map', () => {
  const fields = `${graph('start:S goal:G S>A:1 S>B:2 A>G:4 B>C:1 C>G:9')}&engine=anytime`;
  const { trees, ending, step } = frameAt(fields, Infinity);
  const path = trees[0].filter(({ onPath }) => onPath).map(({ face }) => face);
  expect([path, ending.solution.faces]).toEqual(Array(2).fill(['S', 'A', 'G']));
  expect(step).toBeGreaterThan(3);
  expect([...frameAt(fields, 3).marks.keys()]).toEqual(['S', 'A', 'B']);
});

test('a dive is not told as a beam', () => {
  // Ten dead ends come before the way to the goal, so the beams of widths 1, 2 and 4 all miss it.
  const deadEnds = Array.from({ length: 10 }, (_, at) => `S>N${at}:1`).join(' ');
  const projector = projectorFor(
    `${graph(`start:S goal:G ${deadEnds} S>A:2 A>G:1`)}&engine=anytime`,
  );
  const rounds = Array.from(
    { length: 11 },
    (_, at) => /^In (.*?),/.exec(frameAt(projector, at + 1).events[0].sentence)[1],
  );
  const beam = (width) => Array(1 + width).fill(`a beam of width ${width}`);
  expect(rounds).toEqual([...[1, 2, 4].flatMap(beam), 'a random dive']);
});

test('a step with hundreds of events counts them all, and lists its goal', () => {
  const spokes = Array.from({ length: 300 }, (_, at) => `S>N${at}:2`).join(' ');
  const fields = `${graph(`start:S goal:G S>G:1 ${spokes}`)}&engine=anytime`;
  const { events, unlisted } = frameAt(fields, 1);
  expect([...events, ...unlisted].filter(({ type }) => type === 'generate')).toHaveLength(301);
  expect(events.some(({ fate }) => fate === 'goal')).toBe(true);
});

test('branch and bound shows its best solution while it runs', () => {
  const fields = `${graph('start:S goal:G S>A:1 S>B:2 A>G:9 B>C:1 C>G:1')}&engine=dfbnb`;
  const bestAt = (step: number) => frameAt(fields, step).improvements.map(({ cost }) => cost);
  expect([1, 2, Infinity].map(bestAt)).toEqual([[], [10], [4, 10]]);
});

describe('cubes', () => {
  const examplesOf = (puzzle: string) => readingOf(setupAt(`puzzle=${puzzle}`)).contents.examples;

  test('Shuffle writes 25 turns, none of which merges with an earlier one', () => {
    for (let trial = 0; trial < 10; trial++) {
      const { shuffled } = examplesOf('rubiks-cube');
      expect(shuffled).toMatch(/^([URFDLB][2']? ){24}[URFDLB][2']?$/);
      expect(shuffled.replace(/[2' ]/g, '')).not.toMatch(/(.)\1|[UD]{3}|[RL]{3}|[FB]{3}/);
    }
    expect(examplesOf('pocket-cube').shuffled).toMatch(/^([URF][2']? ?){11}$/);
    expect(examplesOf('topspin').shuffled).toMatch(/^(T\d+ ?){5}$/);
    expect(examplesOf('rubiks-cube').random).toMatch(/^[URFDLB]{54}$/);
  });

  test('a cube painted in only a few colours is told of its counts', () => {
    const reading = readingOf(setupAt('puzzle=pocket-cube&instance=WWWW WWWW WWWW WWYW WWOW WWWB'));
    expect(() => reading.problem()).toThrow('needs 4 stickers, but there are 21 of W');
  });

  test('going back in a staged search shows what was known then', () => {
    const scramble = "D2 F' D U2 L' B R2 D2 R D2 R L D' U' B2 F2 L' F U2 B R L2 B2 L2 U";
    const timeline = projectorFor(`puzzle=rubiks-cube&engine=anytime&instance=${scramble}`);
    const { improvements } = frameAt(timeline, 100_000);
    const first = improvements.at(-1);
    expect(improvements[0].cost).toBeLessThanOrEqual(24);
    expect(frameAt(timeline, first.step).improvements).toEqual([first]);
    expect(frameAt(timeline, first.step - 1).samples.at(-1).best).toBe(Infinity);
    const { problem } = subjectFor(
      setupAt(`puzzle=rubiks-cube&engine=bfs&instance=${scramble} ${improvements[0].moves}`),
    );
    expect(problem.isGoal(problem.start)).toBe(true);
  });

  test('an engine that runs out of room is told of Anytime', () => {
    const subject = subjectFor(setupAt(`puzzle=rubiks-cube&engine=bfs&instance=R U F L D B`));
    const result = bfs(subject.problem, { maxNodes: 1 });
    expect(endingOf(result, subject, undefined).detail).toContain('Try the engine “Anytime”');
  });
});

test('a search that meets a limit ends with its best solution, and does not call it solved', () => {
  const subject = subjectFor(setupAt(BOARD));
  const result = anytime(subject.problem, { heuristic: subject.heuristic, maxNodes: 100 });
  expect(endingOf(result, subject, undefined)).toMatchObject({
    headline: `Best found: ${result.best.cost} moves.`,
    detail: expect.stringContaining(`No solution costs less than ${result.lowerBound},`),
    solution: { moves: result.best.moves },
    isCutShort: true,
  });
});
