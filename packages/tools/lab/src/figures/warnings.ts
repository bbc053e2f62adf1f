// What went wrong in an experiment, short of a disagreement.
import { exceeds, type OptionWording } from '@statespace/core';
import { isForeign } from '@statespace/solver';
import { counted, measured } from '@statespace/text';
import { advised } from '@statespace/text/advice';
import { labelsOf, type Grid } from './grid.js';
import { groupBy, sum } from './statistics.js';

/** The least by which searches must outlast their processor time, as a ratio and in all. */
const BUSY = { ratio: 1.25, ms: 100 };

const STOPPED_BY: Record<string, string> = {
  time: 'stopped at the time limit',
  nodes: 'stopped at the node limit',
  memory: 'stopped for lack of memory',
  incomplete: 'ran dry without a proof',
};

export const allUnsolvable = (wording?: OptionWording): string =>
  advised(
    'Every instance is unsolvable',
    [{ option: 'goal', note: 'if they were written for another.' }],
    wording,
  );

/** Runs that gave no answer, heuristics that were caught overestimating, and a busy machine. */
export function warningsOn(grid: Grid, wording?: OptionWording): string[] {
  const { runs, rows, planned } = grid;
  const warnings = labelsOf(grid).flatMap((label, column) => {
    const unanswered = rows
      .flatMap(({ name, cells }) => cells[column].runs.map((run) => ({ ...run, instance: name })))
      .filter(({ status }) => status === 'stopped' || status === 'failed');
    return [...groupBy(unanswered, (run) => `${run.status} ${run.reason}`).values()].map((same) => {
      const [{ status, reason, instance, message }] = same;
      const found = same.filter(({ best }) => best).length;
      const withBest = found > 0 ? `, ${found} with a solution in hand` : '';
      const what =
        status === 'failed'
          ? `failed, first on instance ${instance}: ${message}`
          : `${STOPPED_BY[reason!] ?? 'stopped'}${withBest}.`;
      return `${label}: ${counted(same.length, 'run')} ${what}`;
    });
  });
  if (runs.every(({ status }) => status === 'unsolvable')) warnings.push(allUnsolvable(wording));
  if (runs.length < planned) {
    const missing = `${planned - runs.length} of its ${counted(planned, 'run')}`;
    warnings.push(`The experiment is incomplete: these figures lack ${missing}.`);
  }
  return [...warnings, ...overestimates(grid), ...busyness(grid)];
}

/** Processor time may well exceed wall time, since V8 compiles and collects on other threads. */
function busyness(grid: Grid): string[] {
  const slowed = labelsOf(grid).flatMap((label, column) => {
    // The time of a heuristic's own process is not counted as the search's processor time.
    if (isForeign(grid.entrants[column].heuristic ?? '')) return [];
    const runs = grid.rows.flatMap(({ cells }) => cells[column].runs);
    // A look-up in an unfinished distance table gives the time of the building as its own.
    const looksUp = runs.some(({ tables }) => tables?.some(({ states }) => states !== undefined));
    const timed = runs.filter(({ stats, cpuMs }) => stats && cpuMs !== undefined && !looksUp);
    const wall = sum(timed.map(({ stats }) => stats!.ms));
    const cpu = sum(timed.map(({ cpuMs }) => cpuMs!));
    if (wall <= Math.max(cpu * BUSY.ratio, cpu + BUSY.ms)) return [];
    return `${label} (${measured(wall)} ms against ${measured(cpu)})`;
  });
  if (slowed.length === 0) return [];
  return [
    `Wall time exceeds processor time for ${slowed.join(', ')}. ` +
      'The machine was busy, which disturbs times but not counts.',
  ];
}

function overestimates({ entrants, rows }: Grid): string[] {
  const found = new Map<string, string>();
  for (const row of rows) {
    for (const [column, { heuristic }] of entrants.entries()) {
      if (heuristic === null || found.has(heuristic)) continue;
      const { solution } = row.cells[column];
      const over = solution?.estimates.find(([toGo, h]) => exceeds(h ?? Infinity, toGo));
      if (over === undefined) {
        // Only some estimates of a long path are recorded, but the engine saw them all.
        const { warning } = row.cells[column].runs.find((run) => run.warning) ?? {};
        if (warning)
          found.set(
            heuristic,
            `${heuristic} is not admissible: on instance ${row.name}, ${warning}.`,
          );
        continue;
      }
      found.set(
        heuristic,
        `${heuristic} is not admissible: on the way to solving instance ${row.name} it estimated ` +
          `${over[1] ?? Infinity} where a path of cost ${over[0]} exists.`,
      );
    }
  }
  return [...found.values()];
}
