// The sentence that opens a report: who did best, by how much, and whether that could be luck.
import { exceeds } from '@statespace/core';
import { measured } from '@statespace/text';
import { markup, type Markup } from '@statespace/text/html';
import { type Grid } from '../figures/grid.js';
import { solvedByBoth } from '../figures/pairs.js';
import type { Standing } from '../figures/standings.js';
import { geometricRatio, verdictOn } from '../figures/statistics.js';
import type { Summary } from '../figures/summary.js';
import { intervalText } from '../output/numbers.js';
import { labelOf } from '../results/run.js';

const MOST_NAMED = 3;

const costsMore = (a: Standing, b: Standing) => exceeds(a.cost ?? 0, b.cost ?? 0);

/** The one measure of effort here: what one column expands over what another does, typically. */
const effortRatio = ({ rows }: Grid, a: number, b: number) =>
  geometricRatio(solvedByBoth(rows, a, b).map(([ofA, ofB]) => [ofA.expanded, ofB.expanded]));

/**
 * The columns of those that solved anything and were never wrong, best first: most solved, then
 * cheapest solutions, and only then least expanded on a typical instance.
 */
export function ranking(grid: Grid, { contestants, disagreements }: Summary): number[] {
  const wrong = disagreements.map(({ contestant }) => contestant);
  return [...contestants.entries()]
    .filter(([, standing]) => standing.solved > 0 && !wrong.includes(labelOf(standing)))
    .sort(
      ([columnOfA, a], [columnOfB, b]) =>
        b.solved - a.solved ||
        Number(costsMore(a, b)) - Number(costsMore(b, a)) ||
        (effortRatio(grid, columnOfA, columnOfB)?.mean ?? 1) - 1,
    )
    .map(([column]) => column);
}

const nameOf = (standing: Standing) => markup`<b>${labelOf(standing)}</b>`;

export function findingOf(grid: Grid, summary: Summary): Markup | undefined {
  const ranked = ranking(grid, summary);
  const [first, second] = ranked;
  if (second === undefined) return undefined;
  const [leader, next] = ranked.map((column) => summary.contestants[column]);
  const ratio = effortRatio(grid, first, second);
  if (ratio === null) return undefined;

  const quickButCostly = ranked
    .filter((column) => (effortRatio(grid, column, first)?.mean ?? 1) < 1)
    .map((column) => summary.contestants[column])
    .filter((one) => costsMore(one, leader));
  const prices = [
    ...(costsMore(leader, next) ? [markup` Its solutions cost ${extraCost(leader, next)}.`] : []),
    ...quickButCostly
      .slice(0, MOST_NAMED)
      .map(
        (one) =>
          markup` ${nameOf(one)} expands fewer, but its solutions cost ${extraCost(one, leader)}.`,
      ),
  ];
  const verdict = verdictOn(ratio);
  if (verdict === 'same' && leader.solved === next.solved && !costsMore(next, leader)) {
    return markup`${nameOf(leader)} and ${nameOf(next)} lead, and expand as many states as each other on every instance.${prices}`;
  }
  const claim =
    leader.solved > next.solved
      ? `solves the most instances: ${leader.solved} to the runner-up’s ${next.solved}`
      : costsMore(next, leader)
        ? `finds the cheapest solutions: the runner-up’s cost ${extraCost(next, leader)}`
        : `expands the fewest states${quickButCostly.length > 0 ? ' of those with the cheapest solutions' : ''}`;
  const luck = !ratio.interval
    ? 'One instance cannot tell whether that is luck.'
    : `The 95% interval is ${intervalText(ratio)}` +
      (verdict === 'fewer' || verdict === 'more'
        ? ', so that is unlikely to be luck.'
        : ', so that may be luck.');
  return markup`${nameOf(leader)} ${claim}. On a typical instance it expands <b>${measured(ratio.mean)} times</b> as many states as the runner-up, ${nameOf(next)}. ${luck}${prices}`;
}

/** The ranking counts only what was solved, so this speaks for one that was stopped while ahead. */
export function unfinishedLeaderOf({ bests }: Summary): Markup | undefined {
  const [leader, next] = bests.toSorted(
    (a, b) =>
      b.found - a.found || (a.meanRatio ?? 1) - (b.meanRatio ?? 1) || a.unfinished - b.unfinished,
  );
  if (next === undefined || leader.unfinished === 0) return undefined;
  const claim =
    leader.found > next.found ? 'a solution to the most instances' : 'the cheapest solutions';
  return markup`If unfinished runs count too, <b>${labelOf(leader)}</b> has ${claim}. It was stopped on ${leader.unfinished} of those ${leader.found}.`;
}

const extraCost = (costly: Standing, cheap: Standing) =>
  cheap.cost ? `${measured(100 * (costly.cost! / cheap.cost - 1))}% more` : 'more';
