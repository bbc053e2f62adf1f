// What the page says must be so.
import { engines } from '@statespace/core';
import { worded } from '@statespace/core/internal';
import { pseudocodeOf } from '@statespace/teach';
import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../src/code/templates.js';
import { subjectOf } from '../src/worker/subject.js';
import { verdictOn } from '../src/worker/verdict.js';
import { frameAt, graph, projectorFor, readingOf, ROMANIA, setupAt, subjectFor } from './frames.js';

const sentencesAt = (fields: string, step: number) =>
  frameAt(fields, step).events.map(({ sentence }) => sentence);

function pseudocodeAt(fields: string): string {
  const { lines, notes } = pseudocodeOf(subjectFor(setupAt(fields)).engine);
  return [...lines.map(({ text }) => text), ...notes].join('\n');
}

test('a place with several waiting copies shows the best', () => {
  const fields = `${graph('start:S goal:G S-A:2 S-B:5 S-C:4 A-B:2 C-B:2 C-G:9')}&engine=uniform-cost&duplicates=expanded&ties=lifo`;
  const { marks, frontier } = frameAt(fields, 3);
  expect(frontier.filter(({ face }) => face === 'C').map(({ g }) => g)).toEqual([4, 6]);
  expect(marks?.get('C')).toMatchObject({ g: 4, from: 'S' });
});

test('generated children and steps back add up to every road out of the cities expanded', () => {
  // Arad has 3 roads, Sibiu 4 and Rimnicu Vilcea 3.
  const { stats, stepsBack, events } = frameAt(ROMANIA, 3);
  expect([stats.generated, stepsBack]).toEqual([8, 2]);
  expect(events.find(({ type }) => type === 'back')).toMatchObject({ move: 'Sibiu', g: 300 });
});

test('line by line, the counts, the chart and the frontier keep pace with the events', () => {
  const projector = projectorFor('engine=bfs&instance=123406758');
  const seen = [0, 1, 2, 3].map((event) => {
    const { stats, bands, frontierSize, trees } = frameAt(projector, 1, event);
    return [stats.generated, bands[1]?.other ?? 0, frontierSize, trees[0].length - 1];
  });
  expect(seen).toEqual([0, 1, 2, 3].map((children) => Array(4).fill(children)));
});

test('a cheaper route shows only once its line has run', () => {
  const projector = projectorFor(ROMANIA);
  const bucharestAt = (event?: number) =>
    frameAt(projector, 5, event).trees[0].find(({ face }) => face === 'Bucharest')?.g;
  expect([bucharestAt(0), bucharestAt()]).toEqual([450, 418]);
});

test('a goal taken beyond the bound is not said to be within it', () => {
  const { events } = frameAt('engine=ida-star&goal-test=generate&instance=123456708', 1);
  expect(events.find(({ type }) => type === 'generate')?.sentence).toMatch(/f = 1 is beyond the b/);
});

test('a layer that the goal cuts short is marked as unfinished', () => {
  const { bands } = frameAt('engine=bfs&instance=012453786', Infinity);
  expect(bands.map(({ other, isUnfinished }) => [other, isUnfinished])).toEqual([
    ...[1, 2, 4, 8].map((size) => [size, false]),
    [2, true],
  ]);
});

test('a goal that has been taken no longer waits', () => {
  expect(frameAt(ROMANIA, Infinity).frontier.map(({ face }) => face)).not.toContain('Bucharest');
});

test('a small cost is not rounded away', () => {
  const { ending } = frameAt(graph('start:S goal:G S>G:0.001'), Infinity);
  expect(ending?.headline).toBe('Solved in 1 move, at cost 0.001.');
});

test('a stronger heuristic is advised only where there is one', () => {
  const advice = (fields: string) =>
    subjectFor(setupAt(`instance=867254301&${fields}`)).strongerHeuristic();
  expect(['engine=bfs', 'heuristic=pdb', 'heuristic=misplaced'].map(advice)).toEqual([
    undefined,
    undefined,
    'Pattern database',
  ]);
});

test('an unsolvable board is told of parity, and of the goal that it can reach', () => {
  expect(frameAt('instance=213456780', Infinity).ending?.detail).toMatch(/parity.*“Goal: snail”/);
});

test('a search that gives up claims no proof', () => {
  const { ending } = frameAt(`${ROMANIA}&engine=depth-limited:2`, Infinity);
  expect(ending).toMatchObject({ headline: 'Gave up after 4 expansions.' });
});

describe('pseudocode', () => {
  test.each(['a-star', 'ida-star', 'rbfs', 'beam'])('of %s changes with each rule', (engine) => {
    const rules = ['move-order=Zerind', 'ties=alphabetical', 'goal-test=generate'].concat(
      ['none', 'parent'].map((rule) => `duplicates=${rule}`),
    );
    const texts = ['', ...rules].map((rule) => pseudocodeAt(`${ROMANIA}&engine=${engine}&${rule}`));
    expect(new Set(texts).size).toBe(texts.length);
  });

  test('says where a puzzle spares IDA* the check of its path, or some moves', () => {
    expect(pseudocodeAt(`${ROMANIA}&engine=ida-star`)).toContain('on node’s path');
    expect(pseudocodeAt('instance=123456708&engine=ida-star')).toContain('node’s parent');
    expect(pseudocodeAt('puzzle=pocket-cube&instance=R&engine=ida-star')).toContain('is not tried');
  });
});

test('RBFS in Romania backs up the values of the textbook', () => {
  // Russell and Norvig, the figure of the stages of RBFS from Arad to Bucharest.
  const fields = `${ROMANIA}&engine=rbfs`;
  expect(sentencesAt(fields, 3).at(-1)).toMatch(
    /^Rimnicu Vilcea is given up.*417; the limit is 415/,
  );
  const { trees } = frameAt(fields, 4);
  const waiting = trees[0].filter(({ status, depth }) => status === 'waiting' && depth === 2);
  expect(Object.fromEntries(waiting.map(({ face, f }) => [face, f]))).toEqual({
    Fagaras: 450,
    Oradea: 671,
    'Rimnicu Vilcea': 417,
  });
});

test.each([
  ['puzzle=grid', 'draw one'],
  ['puzzle=graph', 'give a graph'],
  [graph('Arad - Sibiu: 1\narad - Zerind: 2'), '“Exact names”'],
  [`${ROMANIA}&engine=ida-star&duplicates=reopen`, '“Duplicates: Drop the parent”'],
])('the message for %s has a remedy in the page’s words', (fields, remedy) => {
  const reading = readingOf(setupAt(fields));
  let message = '';
  try {
    frameAt(fields, 1);
  } catch (error) {
    message = worded(error as Error, reading.wording);
  }
  expect(message).toContain(remedy);
  expect(message).not.toMatch(/--|the option/);
});

describe('the check of a whole problem', () => {
  const verdictWith = (line: string) => {
    const code = TEMPLATES.problem.replace(/export const heuristics.*/, line);
    const reading = readingOf(setupAt('puzzle=own&engine=bfs', code));
    return verdictOn(reading, subjectOf(reading, reading.problem()));
  };

  test('covers its heuristics, whatever the engine', () => {
    const { ok, findings } = verdictWith('export const heuristics = { wild: () => 99 };');
    expect([ok, findings.map(({ title }) => title).join()]).toEqual([
      false,
      expect.stringContaining('inadmissible'),
    ]);
  });

  test('finds a heuristic that no search would use', () => {
    expect(verdictWith('export const heuristic = () => 99;')).toMatchObject({
      ok: false,
      findings: [{ title: 'Error: heuristic is never used' }],
    });
  });
});

describe('Predict', () => {
  const whyAt = (fields: string, step: number) =>
    Object.fromEntries(
      frameAt(fields, step, 'ask').question!.choices.map(({ face, isRight, why }) => [
        face,
        isRight || why,
      ]),
    );

  test('says why each wrong pick is wrong', () => {
    expect(whyAt(ROMANIA, 1)).toEqual({
      Sibiu: true,
      Timisoara: 'It has f = g + h = 447, and another has a lower f.',
      Zerind: 'It has f = g + h = 449, and another has a lower f.',
    });
    expect(whyAt(`${ROMANIA}&engine=bfs`, 2)).toMatchObject({
      Timisoara: true,
      Zerind: 'Another state of its layer joined the queue before it.',
      Oradea: 'It is in layer 2, and layer 1 is not finished.',
    });
    expect(whyAt(`${graph('start:S goal:G S>A:1 S>B:1 A>G:1')}&ties=lifo`, 1)).toEqual({
      A: 'It ties at f = g + h = 1, and ties go to the newest state.',
      B: true,
    });
    expect(whyAt(`${ROMANIA}&engine=ida-star`, 1)).toMatchObject({
      Arad: true,
      Sibiu: expect.stringContaining('393, beyond the bound of 366'),
    });
  });

  test('asks for the goal too, before it is seen to be taken', () => {
    const { question, ending } = frameAt(ROMANIA, 5, 'ask');
    expect([question?.isLast, ending, whyAt(ROMANIA, 5).Bucharest]).toEqual([
      true,
      undefined,
      true,
    ]);
  });

  test.each([...engines.keys()])('has one right answer, which %s then expands', (engine) => {
    const fields = `${ROMANIA}&engine=${engine}`;
    const [asking, watching] = [projectorFor(fields), projectorFor(fields)];
    for (let step = 0; step < 12 && !frameAt(watching, step).ending; step++) {
      const { choices } = frameAt(asking, step, 'ask').question!;
      const right = choices.filter(({ isRight }) => isRight).map(({ face }) => face);
      expect(right).toEqual([frameAt(watching, step + 1).events[0].face]);
      expect(choices.map(({ why }) => why).join()).not.toMatch(/undefined|NaN/);
    }
  });
});

describe('an engine of the reader’s', () => {
  const expandedBy = (code: string) => {
    const projector = projectorFor(`${ROMANIA}&engine=own`, code);
    return [1, 2, 3].map((step) => frameAt(projector, step).events[0].face);
  };

  test('is stepped if it is made with the kit', () => {
    expect(expandedBy(TEMPLATES.engine)).toEqual(['Arad', 'Sibiu', 'Fagaras']);
  });

  test('is held to its guarantee', () => {
    const reading = readingOf(
      setupAt(`${ROMANIA}&engine=own`, TEMPLATES.engine.replace("'none'", "'least-cost'")),
    );
    const { ok, summary } = verdictOn(reading, subjectOf(reading, reading.problem()));
    expect([ok, summary]).toEqual([false, expect.stringContaining('It promises least-cost')]);
  });

  test('is stepped even if it is a plain function', () => {
    const code = `export default function search({ start, isGoal, moves, apply }) {
      const paths = [[start]];
      for (const [here, ...made] of paths) {
        if (isGoal(here)) return { status: 'solved', moves: made };
        for (const move of moves(here)) paths.push([apply(here, move), ...made, move]);
      }
    }`;
    expect(expandedBy(code)).toEqual(['Arad', 'Sibiu', 'Timisoara']);
    const { ending } = frameAt(setupAt(`${ROMANIA}&engine=own`, code), Infinity);
    expect(ending?.headline).toBe('Solved in 3 moves, at cost 450.');
  });
});

test.each([
  ['a-star', 'never overestimates'],
  ['bidirectional-a-star', 'is consistent'],
])('the promise of %s holds if the heuristic %s', (engine, demand) => {
  const { ending } = frameAt(`engine=${engine}&heuristic=manhattan&instance=123456078`, 100);
  expect(ending?.detail.split('. ').at(-1)).toBe(
    `No path costs less, provided that the heuristic ${demand}.`,
  );
});
