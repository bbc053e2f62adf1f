import { distanceTable, explore, type Exploration, type Limits } from '@statespace/core';
import { drawState, watched, type AnyProblem } from '@statespace/solver';
import { cost, count } from '@statespace/text';
import { inColumns } from '@statespace/text/columns';
import type { Command } from 'commander';
import { wholeNumber } from '../flags/values.js';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { addLimitFlags, limitsFrom, type SearchFlags } from '../flags/search-flags.js';
import { instancesOf } from '../input/instances.js';
import { field, STOPPED_BY, titleOf } from '../output/answer-text.js';
import { Exit } from '../output/failure.js';
import { countsText } from '../output/counts-text.js';
import { harmless, print } from '../output/print.js';
import { untilCtrlC } from '../output/until-ctrl-c.js';
import { stateJson } from '@statespace/teach/json';

interface Flags extends SearchFlags {
  readonly json?: boolean;
  readonly hardest?: number;
}

const BAR_WIDTH = 40;

export function addExplore(program: Command): void {
  const command = puzzleCommand(program, 'explore');
  addLimitFlags(command)
    .description('count the states at each depth from an instance, or from the solved one')
    .option(
      '--hardest <n>',
      'also draw this many of the states farthest from a goal',
      wholeNumber(1),
    )
    .option('--json', 'print a line of JSON for each instance')
    .action(async () => exploreAll(await subjectOf(command), command.opts()));
}

async function exploreAll(subject: Subject, flags: Flags) {
  const { instances, fault } = await instancesOf(subject, { orSolved: true });
  const limits = limitsFrom(flags);
  for (const [place, instance] of instances.entries()) {
    const { problem } = instance;
    const root = subject.isUsers ? watched(problem) : problem;
    const draw = (state: unknown) => drawState(subject.puzzle, state, problem, subject.options);
    if (!flags.json) {
      const title = titleOf(instance, place, instances.length);
      await print(harmless(title + field('start', draw(root.start))));
    }
    const found = untilCtrlC((signal) => explore.start(root, { ...limits, signal }));
    if (!flags.json) await print(censusText(found));
    const farthest =
      flags.hardest === undefined || found.stopped === 'aborted'
        ? undefined
        : hardestOf(root, flags.hardest, limits);
    if (flags.json) await print(jsonLine(found, farthest));
    else if (farthest) await print(harmless(hardestText(farthest, draw)));

    if (found.stopped ?? farthest?.stopped) process.exitCode = Exit.Unanswered;
    if (found.stopped === 'aborted' || farthest?.stopped === 'aborted') return;
  }
  if (fault) throw fault;
}

type Farthest = ReturnType<typeof hardestOf>;

function hardestOf(problem: AnyProblem, most: number, limits: Limits | undefined) {
  const table = untilCtrlC((signal) => distanceTable.start(problem, { ...limits, signal }));
  const hardest = [];
  for (const entry of table) if (hardest.push(entry) === most) break;
  return { hardest, stopped: table.stopped };
}

function jsonLine({ states, maxDepth, counts, stopped }: Exploration, farthest?: Farthest): string {
  const line = JSON.stringify({ states, maxDepth, counts, stopped: stopped ?? farthest?.stopped });
  if (farthest === undefined) return `${line}\n`;
  const entries = farthest.hardest.map(
    ({ state, cost }) => `{"state":${stateJson(state)},"cost":${cost}}`,
  );
  return `${line.slice(0, -1)},"hardest":[${entries.join(',')}]}\n`;
}

function hardestText({ hardest, stopped }: Farthest, draw: (state: unknown) => string): string {
  const title = stopped
    ? `there may be harder ones: stopped ${STOPPED_BY[stopped]}`
    : hardest.length > 0
      ? 'by the least cost to a goal'
      : 'none: no moves lead to a goal';
  const drawn = hardest.map((entry) => field(`cost ${cost(entry.cost)}`, draw(entry.state)));
  const isTall = drawn.some((text) => text.trimEnd().includes('\n'));
  return `\n${field('hardest', title)}${drawn.join(isTall ? '\n' : '')}`;
}

function censusText({ states, maxDepth, counts, stopped, stats }: Exploration): string {
  const largest = counts.reduce((most, states) => Math.max(most, states), 0);
  const rows = counts.map((states, depth) => [
    String(depth),
    count(states),
    '#'.repeat(Math.round((BAR_WIDTH * states) / largest)),
  ]);
  const lines = inColumns([['depth', 'states'], ...rows], (column) => column < 2);
  return (
    `\n${lines.join('\n')}\n\n` +
    (stopped ? field('result', `stopped ${STOPPED_BY[stopped]}`) : '') +
    field('states', `${stopped ? 'at least ' : ''}${count(states)}`) +
    field('max depth', `${stopped ? 'at least ' : ''}${maxDepth}`) +
    field('counts', countsText(stats))
  );
}
