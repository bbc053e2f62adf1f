import type { Contestant, Experiment, RunRecord } from '@statespace/lab';

export interface Sketch extends Partial<RunRecord> {
  /** Stands for both `expanded` and `generated`. */
  readonly nodes?: number;
  readonly ms?: number;
}

/** Runs from a list of results for each heuristic of A*. By default each is solved at cost 5. */
export function madeUpRuns(
  results: Record<string, Sketch[]>,
  more: Partial<Experiment> = {},
): RunRecord[] {
  const contestants: Contestant[] = Object.entries(results).map(([heuristic, [first]]) => ({
    engine: first.engine ?? 'a-star',
    heuristic: first.heuristic === null ? null : heuristic,
  }));
  const experiment: Experiment = {
    version: '0.1.0',
    puzzle: 'made-up',
    options: {},
    instances: { count: Object.values(results)[0].length / (more.repeat ?? 1), hash: '0' },
    contestants,
    limits: {},
    rules: {},
    repeat: 1,
    plain: false,
    files: {},
    ...more,
  };
  return Object.values(results).flatMap((sketches, column) =>
    sketches.map(({ nodes = 10, ms = 1, ...sketch }, at): RunRecord => {
      const index = Math.floor(at / experiment.repeat);
      const { status = 'solved', cost = 5 } = sketch;
      const counts = { expanded: nodes, generated: nodes, stored: nodes };
      return {
        format: 1,
        instance: `${index + 1}`,
        ...contestants[column],
        index,
        repeat: (at % experiment.repeat) + 1,
        status,
        ...(status === 'solved' && {
          cost,
          moves: sketch.moves ?? Array(Math.round(cost)).fill('m'),
          guarantee: 'least-cost',
        }),
        stats: { ...counts, reopened: 0, maxFrontier: 1, maxDepth: 1, ms },
        experiment,
        machine: { node: '20', system: 'linux x64', cpu: 'a chip', cores: 2, jobs: 1 },
        ...sketch,
      };
    }),
  );
}

export const counting = (...counts: number[]): Sketch[] => counts.map((nodes) => ({ nodes }));
