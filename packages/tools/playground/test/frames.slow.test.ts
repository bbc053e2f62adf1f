import { engines } from '@statespace/core';
import { isRunBy, pseudocodeOf } from '@statespace/teach';
import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../src/code/templates.js';
import { RULES } from '../src/view/controls.js';
import { builtInDescription, refusedBy, type Rule } from '../src/view/engine-notes.js';
import { LESSONS } from '../src/view/lessons.js';
import { PUZZLES } from '../src/view/puzzles.js';
import type { View } from '../src/view/view.js';
import { layOutTree } from '../src/watch/tree-layout.js';
import type { Frame } from '../src/worker/messages.js';
import { Projector } from '../src/worker/projector.js';
import { subjectOf } from '../src/worker/subject.js';
import { verdictOn } from '../src/worker/verdict.js';
import { frameAt, readingOf, ROMANIA, setupAt, setupsIn, subjectFor } from './frames.js';

const untimed = (frame: Frame) => ({ ...frame, stats: { ...frame.stats, ms: 0 } });
const ENGINE_NAMES = [...engines.keys()];

test('A* in Romania shows the frontiers of the textbook', () => {
  // Russell and Norvig, the figure of the stages of A* from Arad to Bucharest.
  const frontierAt = (step: number) =>
    frameAt(setupAt(ROMANIA), step).frontier.map(({ face, f }) => `${face} ${f}`);
  expect(frontierAt(1)).toEqual(['Sibiu 393', 'Timisoara 447', 'Zerind 449']);
  expect(frontierAt(4).slice(0, 4)).toEqual([
    'Pitesti 417',
    'Timisoara 447',
    'Zerind 449',
    'Bucharest 450',
  ]);
  const beforeTheGoal = frameAt(setupAt(ROMANIA), 5, 'ask').frontier;
  expect(beforeTheGoal[0]).toMatchObject({ face: 'Bucharest', f: 418 });
  const last = frameAt(setupAt(ROMANIA), Infinity);
  expect(last.events[0].sentence).toContain('317 + 100 = 417; the next, Timisoara, has 447');
  expect(last.trees[0].filter(({ onPath }) => onPath).map(({ face }) => face)).toEqual([
    'Arad',
    'Sibiu',
    'Rimnicu Vilcea',
    'Pitesti',
    'Bucharest',
  ]);
});

test('a course’s rules give its published figures', () => {
  const rules = 'goal=blank-first&move-order=udlr&goal-test=expand&duplicates=generated';
  const { step, ending } = frameAt(
    setupAt(`instance=1,2,5,3,4,0,6,7,8&engine=bfs&${rules}`),
    Infinity,
  );
  expect([step, ending?.solution?.moves.join('')]).toEqual([10, 'ull']);
});

test('rules that lose the guarantee lose the promise too', () => {
  const graph = encodeURIComponent('start:S goal:G S>A:5 S>B:1 B>A:2 A>G:6 h(B)=7');
  const endingUnder = (duplicates: string) =>
    frameAt(
      setupAt(`puzzle=graph&heuristic=estimates&instance=${graph}&duplicates=${duplicates}`),
      Infinity,
    ).ending;
  expect(endingUnder('reopen')).toMatchObject({
    solution: { cost: 9 },
    detail: expect.stringContaining('No path costs less'),
  });
  expect(endingUnder('expanded')).toMatchObject({
    solution: { cost: 11 },
    detail: expect.stringContaining('does not promise'),
  });
});

test.each(ENGINE_NAMES)('going back in %s gives the frames that going forward gave', (engine) => {
  const setup = setupAt(`instance=724506831&heuristic=misplaced&engine=${engine}`);
  const projector = new Projector(subjectFor(setup));
  const early = [0, 1, 2, 3].map((step) => untimed(frameAt(projector, step)));
  // Enough steps to push the early frames out of those that are kept.
  for (let step = 4; step < 80; step++) frameAt(projector, step);
  for (const step of [3, 2, 1, 0]) expect(untimed(frameAt(projector, step))).toEqual(early[step]);
});

test.each(ENGINE_NAMES)('what is drawn of %s agrees with it under every rule', (engine) => {
  const allowed = (rule: Rule) =>
    Object.keys(RULES[rule].choices).filter(
      (choice) => !refusedBy(builtInDescription(engine)!, rule).includes(choice),
    );
  const rules = allowed('duplicates').flatMap((duplicates) =>
    allowed('goalTest').map((when) => `duplicates=${duplicates}&goal-test=${when}`),
  );
  for (const rule of ['', ...rules]) {
    const subject = subjectFor(setupAt(`${ROMANIA}&engine=${engine}&${rule}`));
    const projector = new Projector(subject);
    const { lines } = pseudocodeOf(subject.engine);
    for (let step = 0, ended = false; step < 30 && !ended; step++) {
      const { stats, events, trees, frontierSize, ending } = frameAt(projector, step);
      ended = ending !== undefined;
      expect(stats.expanded).toBe(step);
      expect(events.filter((event) => !lines.some((line) => isRunBy(line, event)))).toEqual([]);
      expect(events.map(({ sentence }) => sentence).join()).not.toMatch(/undefined|NaN/);
      for (const treeNodes of trees)
        expect(layOutTree(treeNodes, Infinity, Infinity).nodes).toHaveLength(treeNodes.length);
      if (frontierSize === undefined || ended) continue;
      expect(trees.flat().filter(({ status }) => status === 'waiting')).toHaveLength(frontierSize);
    }
  }
});

test('the layers of BFS are those of the eight-puzzle', () => {
  // OEIS A089473: the boards at each distance from one with the blank in a corner.
  const { bands } = frameAt(setupAt('engine=bfs&instance=123456780&goal=867254301'), 200);
  expect(bands.slice(0, 9).map(({ other }) => other)).toEqual([1, 2, 4, 8, 16, 20, 39, 62, 116]);
});

test('each pass of IDA* repeats exactly the one before', () => {
  const { bands } = frameAt(
    setupAt('engine=ida-star&heuristic=manhattan&instance=867254301'),
    Infinity,
  );
  expect(bands.map(({ level }) => level)).toEqual([21, 23, 25, 27, 29, 31]);
  const whole = bands.slice(0, -1);
  expect(whole.map(({ other }) => other)).toEqual([
    0,
    ...whole.slice(0, -1).map(({ expanded }) => expanded),
  ]);
});

test('a search that needs no step still has an ending', () => {
  for (const engine of ENGINE_NAMES) {
    const endingOf = (board: string) =>
      frameAt(setupAt(`engine=${engine}&instance=${board}`), Infinity).ending;
    expect(endingOf('123456780')?.headline).toBe('Solved in 0 moves.');
    expect(endingOf('213456780')).toMatchObject({
      headline: 'There is no solution.',
      detail: expect.not.stringContaining('--'),
    });
  }
});

test.each(['magic-square', 'graph', 'grid', 'pancake', 'own'])(
  'the editor’s first code for %s passes the check',
  (puzzle) => {
    const { kind, first } = PUZZLES[puzzle];
    const setup = setupAt(
      `puzzle=${puzzle}&heuristic=own`,
      TEMPLATES[puzzle === 'own' ? 'problem' : kind],
    );
    const reading = readingOf({ ...setup, instance: first.instance });
    expect(verdictOn(reading, subjectOf(reading, reading.problem()))).toMatchObject({
      ok: true,
      findings: [],
    });
  },
);

test('the editor’s first code for sliding puzzles counts the misplaced tiles', () => {
  const { heuristic, problem } = subjectFor(
    setupAt('instance=123456708&heuristic=own', TEMPLATES.sliding),
  );
  expect(heuristic?.(problem.start, problem)).toBe(1);
});

test('every heuristic on offer exists, and every first instance is solved', () => {
  for (const [puzzle, { heuristics = {}, definition, first }] of Object.entries(PUZZLES)) {
    if (!definition) continue;
    for (const name of Object.keys(heuristics)) {
      expect(definition.heuristics).toHaveProperty([name.split(':')[0]]);
    }
    const { ending } = frameAt({ ...setupAt(`puzzle=${puzzle}`), ...first }, Infinity);
    expect(ending?.solution?.moves.length, puzzle).toBeGreaterThan(1);
  }
});

describe('the lessons show what they say', () => {
  const endsOf = (view: View) => setupsIn(view).map((setup) => frameAt(setup, Infinity));
  const costs = (frames: Frame[]) => frames.map(({ ending }) => ending?.solution?.cost);

  test('two frontiers hold fewer states than one', () => {
    const [setup] = setupsIn(LESSONS[1].view);
    const [two, one] = [setup, { ...setup, engine: 'bfs' as const }].map((each) =>
      frameAt(each, Infinity),
    );
    expect(2 * two.stats.stored).toBeLessThan(one.stats.stored);
  });

  test('the better heuristic finds as short a path sooner', () => {
    const [misplaced, manhattan] = endsOf(LESSONS[2].view);
    expect(costs([misplaced])).toEqual(costs([manhattan]));
    expect(5 * manhattan.step).toBeLessThan(misplaced.step);
  });

  test('the overestimate costs 9 for 6, until it is mended', () => {
    const { view } = LESSONS[3];
    expect(costs(endsOf(view))).toEqual([9, 6]);
    expect(endsOf(view)[0].ending?.detail).toMatch(
      /9; the next, Bridge, has 11. Careful: h\(Bridge\) is 9/,
    );
    const instance = view.instance.replace('h(Bridge) = 9', 'h(Bridge) = 4');
    expect(costs(endsOf({ ...view, instance }))).toEqual([6, 6]);
  });

  test('IDA* expands more than A* and holds far less', () => {
    const [ida, aStar] = endsOf(LESSONS[4].view);
    expect(ida.step).toBeGreaterThan(aStar.step);
    expect(ida.stats.stored).toBe(32);
    expect(aStar.stats.stored).toBeGreaterThan(2000);
  });
});
