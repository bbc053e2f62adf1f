// Every solution has been replayed, so it is real. Of two runs that disagree, the one at fault is
// therefore the one that promised an optimum, or that there was no path, and was beaten.
import { exceeds, type OptionWording } from '@statespace/core';
import { BUILT_IN_ENGINES } from '@statespace/solver';
import { count, counted } from '@statespace/text';
import { advised } from '@statespace/text/advice';
import { labelOf, type Experiment, type RunRecord } from '../results/run.js';
import { labelsOf, type Grid, type InstanceRow } from './grid.js';

/** A contestant whose guarantee is refuted. */
export interface Disagreement {
  /** Its engine, then its heuristic. */
  readonly contestant: string;
  /** The heuristic, or else the engine, that is likely at fault. */
  readonly suspect: string;
  /** The names of the instances on which it was wrong. */
  readonly instances: readonly string[];
  /** All of that in words, with an example. */
  readonly message: string;
}

export function disagreementsOf(grid: Grid, wording?: OptionWording): Disagreement[] {
  return labelsOf(grid).flatMap((contestant, column) => {
    const wrong = grid.rows.flatMap((row) => {
      const evidence = row.cells[column].runs.map((run) => refutation(run, row)).find(Boolean);
      return evidence ? [{ row, evidence }] : [];
    });
    if (wrong.length === 0) return [];
    const [{ row, evidence }] = wrong;
    const [run] = row.cells[column].runs;
    const { suspect, advice } = blame(run, grid.experiment, wording);
    const message =
      `${contestant} disagrees with other results on ${count(wrong.length)} of ${counted(grid.rows.length, 'instance')}. ` +
      `On instance ${row.name}${run.text ? ` (${run.text})` : ''} ${evidence}. ${advice}`;
    return { contestant, suspect, instances: wrong.map(({ row }) => row.name), message };
  });
}

function refutation(run: RunRecord, row: InstanceRow): string | undefined {
  // The best solution of a run that was stopped is as real as any other.
  const solved = row.cells
    .flatMap(({ runs }) => runs)
    .flatMap((other): RunRecord[] =>
      other.best ? [{ ...other, ...other.best }] : other.status === 'solved' ? [other] : [],
    );
  const bestBy = (measure: (run: RunRecord) => number) =>
    solved.reduce((best, other) => (measure(other) < measure(best) ? other : best));

  if (run.status === 'unsolvable') {
    if (solved.length > 0) return `it found no path, but ${labelOf(solved[0])} did`;
    if (run.depth !== undefined)
      return `it found no path, but ${counted(run.depth, 'move solves', 'moves solve')} it`;
  }
  if (run.status !== 'solved') return undefined;
  const cheapest = bestBy(({ cost }) => cost!);
  const beaten = exceeds(run.cost!, cheapest.cost!)
    ? `found ${run.cost}, but ${labelOf(cheapest)} found ${cheapest.cost}`
    : undefined;
  // The engine withdrew its promise because its own path disproved the heuristic.
  if (run.warning !== undefined && BUILT_IN_ENGINES.get(run.engine)?.guarantee === 'least-cost') {
    return beaten && `it ${beaten}`;
  }
  if (run.guarantee === 'none') return undefined;
  const countsMoves = run.guarantee === 'fewest-moves' || !run.weighted;
  if (countsMoves && run.moves!.length > (run.depth ?? Infinity)) {
    return `it promised an optimum and took ${counted(run.moves!.length, 'move')}, but ${counted(run.depth!, 'solves', 'solve')} it`;
  }
  if (run.guarantee === 'least-cost') return beaten && `it promised the least cost and ${beaten}`;
  const best = bestBy(({ moves }) => moves!.length);
  const [length, fewest] = [run.moves!.length, best.moves!.length];
  if (length === fewest) return undefined;
  return `it promised the fewest moves and took ${length}, but ${labelOf(best)} took ${fewest}`;
}

function blame({ engine, heuristic }: RunRecord, { files }: Experiment, wording?: OptionWording) {
  const isUsers = (name: string) => Object.hasOwn(files, name);
  const suspecting = (option: string, suspect: string, cause: string) => {
    const remedy = { option, value: suspect, note: 'with statespace check' };
    return { suspect, advice: advised(`The likely cause is ${cause}`, [remedy], wording) };
  };
  if (heuristic !== null && heuristic !== 'zero' && (isUsers(heuristic) || !isUsers(engine))) {
    const { description } = BUILT_IN_ENGINES.get(engine) ?? {};
    const fault = description?.needsConsistency ? 'is not consistent' : 'overestimates';
    return suspecting('heuristic', heuristic, `that ${heuristic} ${fault}`);
  }
  if (isUsers(engine)) return suspecting('engine', engine, 'the engine');
  return {
    suspect: engine,
    advice:
      'The likely cause is the puzzle, by its key or its moves backwards: try statespace check',
  };
}
