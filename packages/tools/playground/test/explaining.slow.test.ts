// The pseudocode and the narration follow each engine and each rule.
import { engines } from '@statespace/core';
import { RULE_CHOICES } from '@statespace/solver';
import { isRunBy, pseudocodeOf, timesRun } from '@statespace/teach';
import { expect, test } from 'vitest';
import { LESSONS } from '../src/view/lessons.js';
import { frameAt, graph, projectorFor, ROMANIA, setupAt, setupsIn, subjectFor } from './frames.js';

const linesAt = (fields: string) => pseudocodeOf(subjectFor(setupAt(fields)).engine).lines;

function* framesOf(fields: string, most = 40) {
  const projector = projectorFor(fields);
  for (let step = 0; step < most; step++) {
    const frame = frameAt(projector, step);
    yield frame;
    if (frame.ending) return;
  }
}

/** How often each line that holds these words has run, over a whole search. */
function runsOf(fields: string, words: string): number {
  const line = linesAt(fields).find(({ text }) => text.includes(words))!;
  return [...framesOf(fields)].reduce((sum, { events }) => sum + timesRun(line, events), 0);
}

const SKIPS = {
  none: undefined,
  parent: 'skip it if it is node’s parent',
  path: 'skip it if it is on node’s path',
  generated: 'skip it if reached before',
  expanded: 'skip it if expanded before',
  reopen: 'skip it if reached as cheaply',
};
const NEVER_REOPEN = ['bfs', 'bidirectional-bfs', 'beam', 'hill-climbing'];

test.each([...engines])('%s is explained truly under every rule', (name, { description }) => {
  const { ties, goalTest, duplicates } = { ...RULE_CHOICES, ...description!.allows };
  const cases = ties.flatMap((tie) =>
    goalTest.flatMap((when) => duplicates.map((rule) => [tie, when, rule])),
  );
  for (const [tie, when, rule] of cases) {
    const fields = `${ROMANIA}&engine=${name}&ties=${tie}&goal-test=${when}&duplicates=${rule}`;
    const lines = linesAt(fields);
    const texts = lines.map(({ text }) => text);
    const followed = rule === 'reopen' && NEVER_REOPEN.includes(name) ? 'generated' : rule;
    expect(
      texts.find((text) => text.startsWith('skip')),
      fields,
    ).toBe(SKIPS[followed]);
    if (!description!.searchesBackward) {
      const loop = texts.findIndex((text) => text.includes('each child of'));
      const tests = lines.flatMap(({ tags }, at) => (tags.includes('goal') ? [at > loop] : []));
      expect(tests, fields).toEqual([when === 'generate']);
    }
    for (const { events, step } of framesOf(fields, 8)) {
      expect(
        events.filter((it) => !lines.some((line) => isRunBy(line, it))),
        fields,
      ).toEqual([]);
      expect(events.map(({ sentence }) => sentence).join()).not.toMatch(/undefined|NaN/);
      const once = lines.filter(({ tags }) => tags.includes(step === 0 ? 'start' : 'expand'));
      for (const line of once) expect(timesRun(line, events), fields).toBe(1);
    }
  }
});

test.each(['instance=123406758&heuristic=manhattan', graph('start:S goal:G S>G:1')])(
  'on %s, branch and bound sets its bound once, and returns once',
  (instance) => {
    const fields = `${instance}&engine=dfbnb`;
    expect([runsOf(fields, 'bound ← g'), runsOf(fields, 'return the last')]).toEqual([1, 1]);
  },
);

test('bidirectional A* shows hBack, best and the mean at which it stops', () => {
  const fields = 'engine=bidirectional-a-star&heuristic=manhattan&instance=412753086';
  const frames = [...framesOf(fields)];
  for (const { events } of frames.slice(1)) {
    const [{ g, h, f, sentence }] = events;
    expect(sentence).toContain(`hBack = ${2 * g + h - f}. The mean`);
  }
  const { solution, detail } = frames.at(-1)!.ending!;
  const [mean, best] = /is ([\d.]+), and best = (\d+)/.exec(detail)!.slice(1).map(Number);
  expect([best, mean >= best]).toEqual([solution!.cost, true]);
  expect(runsOf(fields, 'update best')).toBeGreaterThan(0);
});

test.each([
  [`${ROMANIA}&engine=depth-limited:2`, 'No goal lies within the depth limit'],
  [
    `${graph('start:S goal:G S>A:1 A>G:9 h(S)=1 h(A)=2')}&heuristic=estimates&engine=hill-climbing`,
    'lower estimate',
  ],
])('%s says why it gave up', (fields, why) => {
  expect(frameAt(fields, Infinity).ending?.detail).toContain(why);
});

test('a heuristic that overestimates is not charted as a lower bound', () => {
  const bounds = setupsIn(LESSONS[3].view).map(
    (setup) => frameAt(setup, Infinity).samples.at(-1)!.lowerBound,
  );
  expect(bounds[0]).toBeNaN();
  expect(bounds[1]).toBeGreaterThan(0);
});

test.each([2, 3, 4, 5])('at step %i, Predict does not name the runner-up', (step) => {
  expect(frameAt(ROMANIA, step).events[0].sentence).toContain('; the next');
  expect(frameAt(ROMANIA, step, 'ask').events[0].sentence).not.toContain('the next');
});

test('Predict says that a beam finishes its layer first', () => {
  const { choices } = frameAt(`${ROMANIA}&engine=beam:2`, 2, 'ask').question!;
  expect(choices.find(({ face }) => face === 'Fagaras')?.why).toContain('a layer is finished');
});

test('in iterative deepening, the g of a move back is a number of moves too', () => {
  const events = [...framesOf(`${ROMANIA}&engine=iddfs`)].flatMap((frame) => frame.events);
  const backs = events.filter(({ type }) => type === 'back');
  expect(backs.length).toBeGreaterThan(0);
  expect(backs.map(({ g }) => g)).toEqual(backs.map(({ depth }) => depth));
});

test.each(['', 'duplicates=none', 'goal-test=generate'])(
  'in iterative deepening, Predict’s answer does not stand out by its g (%s)',
  (rule) => {
    const { choices } = frameAt(`${ROMANIA}&engine=iddfs&${rule}`, 2, 'ask').question!;
    expect(choices.length).toBeGreaterThan(1);
    expect(choices.map(({ g }) => g)).toEqual(choices.map(({ depth }) => depth));
  },
);
