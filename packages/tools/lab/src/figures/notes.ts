// What a reader must know before quoting the figures.
import type { OptionWording } from '@statespace/core';
import { isForeign } from '@statespace/solver';
import { count, counted } from '@statespace/text';
import { advised } from '@statespace/text/advice';
import { labelsOf, type Grid, type InstanceRow } from './grid.js';
import { mayNotBeOptimal } from './quality.js';
import type { Standing } from './standings.js';
import { most } from './statistics.js';

/** How the figures were taken. */
export function notesOn(
  grid: Grid,
  common: readonly InstanceRow[],
  standings: readonly Standing[],
  wording?: OptionWording,
) {
  const { experiment, runs, rows } = grid;
  const jobs = most(runs.map(({ machine }) => machine.jobs));
  const machines = new Set(runs.map(({ machine }) => `${machine.cpu} ${machine.node}`)).size;
  // An engine with no heuristic loses nothing by being on the cursor path.
  const paths = new Set(
    standings.flatMap(({ path, heuristic }) =>
      path === 'cursor' && (heuristic ?? 'zero') === 'zero' ? [] : (path ?? []),
    ),
  );
  const mixesPlain = paths.has('plain') && standings.some(({ path }) => path === 'cursor');
  const unsolvable = rows.filter(
    ({ cells }) =>
      !cells.some(({ solution }) => solution) &&
      cells.some(({ runs }) => runs.some(({ status }) => status === 'unsolvable')),
  );
  const unknown = common.filter(({ distance }) => distance === undefined).length;
  const repeats = new Set(rows.flatMap(({ cells }) => cells.map(({ runs }) => runs.length)));
  repeats.delete(0);
  const edited = Object.keys(experiment.revisions ?? {});
  return [
    meansAreOver(grid, common, standings),
    unsolvable.length > 0 && `${counted(unsolvable.length, 'instance')} proved unsolvable.`,
    most([...repeats]) > 1 &&
      `Each time is the median of ${repeats.size > 1 ? 'up to ' : ''}${most([...repeats])} runs; the spread is from the fastest to the slowest.`,
    unknown > 0 &&
      runs.some(mayNotBeOptimal) &&
      `The least cost of ${counted(unknown, 'instance')} is not known; costs are set against it only where an optimal engine has finished.`,
    edited.length > 0 && `Runs of earlier versions of ${edited.join(' and ')} are left out.`,
    jobs > 1 && `Up to ${jobs} jobs ran in parallel, which disturbs times but not counts.`,
    machines > 1 && `The runs come from ${machines} kinds of machine, so their times are mixed.`,
    standings.some(({ heuristic }) => isForeign(heuristic ?? '')) &&
      'Times across languages are not comparable, but counts are.',
    (paths.size > 1 || paths.has('mixed') || mixesPlain) &&
      advised(
        'Paths differ, which affects times: incremental is fastest, then cursor, then plain',
        [{ option: 'plain', note: 'to put all on one.' }],
        wording,
      ),
    experiment.instances.walked === true &&
      'Deep instances were found by walks from the goal: their depths are proved, but they are not a uniform sample.',
    experiment.instances.provedWith !== undefined &&
      `Depths were proved with ${experiment.instances.provedWith}, and hold if it never overestimates.`,
  ].filter((note) => note !== false);
}

function meansAreOver(
  grid: Grid,
  common: readonly InstanceRow[],
  standings: readonly Standing[],
): string {
  if (common.length === 0)
    return 'No instance was solved by all contestants, so there are no means.';
  const leftOut = labelsOf(grid).filter((_, column) => standings[column].solved === 0);
  return (
    `Means are over the ${counted(common.length, 'instance')} (of ${count(grid.rows.length)}) that all contestants solved` +
    (leftOut.length > 0 ? `, apart from those that solved none: ${leftOut.join(', ')}.` : '.')
  );
}
