// Draws graphs until enough are worth setting, and works each with every engine.
import { InputError } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import { graphProblem, puzzle, type GraphProblem } from '@statespace/graph';
import type { Solver } from '@statespace/solver';
import type { EngineNotes } from '../engine-notes.js';
import { workingOf, type Working } from '../working.js';
import { randomGraph, type Shape } from './random-graph.js';

/** An engine that students are to follow. */
export interface Method {
  readonly title: string;
  readonly engine: EngineNotes;
  readonly solver: Solver;
}

export interface Exercise {
  readonly problem: GraphProblem;
  /** One for each method. */
  readonly solutions: readonly Working[];
}

const MOST_TRIES = 20_000;
const FEWEST_EXPANSIONS = 3;
const MOST_EXPANSIONS_A_NODE = 3;

/** The same seed gives the same exercises, however many are taken. */
export function* exercises(methods: readonly Method[], shape: Shape, seed: number) {
  const random = seededRandom(seed);
  const seen = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const graph = randomGraph(shape, random);
    if (graph === undefined) continue;
    const problem = graphProblem(graph);
    const maxNodes = MOST_EXPANSIONS_A_NODE * shape.nodes;
    const work = (listsFrontiers: boolean) =>
      methods.map(({ solver, engine }) =>
        workingOf(solver.prepare(problem), engine, { maxNodes, listsFrontiers }),
      );
    const text = puzzle.print!(problem);
    if (!isWorthSetting(work(false)) || seen.has(text)) continue;
    seen.add(text);
    tries = 0;
    yield { problem, solutions: work(true) } satisfies Exercise;
  }
  throw new InputError(
    'no graph was found on which these engines all differ and can be worked by hand; ' +
      'leave out one that is like another, or change --nodes',
  );
}

/** No two engines expand in the same order, and if only some promise the least cost, the costs differ. */
function isWorthSetting(workings: readonly Working[]): boolean {
  const results = workings.map(({ result }) => result);
  const isWorkable = results.every(
    (result) =>
      result.stats.expanded >= FEWEST_EXPANSIONS &&
      (result.status !== 'stopped' || result.reason === 'incomplete'),
  );
  const orders = new Set(workings.map(({ order }) => order.map(({ state }) => state).join()));
  const solved = results.filter((result) => result.status === 'solved');
  const promises = new Set(solved.map(({ guarantee }) => guarantee === 'least-cost'));
  const costs = new Set(solved.map(({ cost }) => cost));
  return isWorkable && orders.size === workings.length && costs.size >= Math.max(1, promises.size);
}
