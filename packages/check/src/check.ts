import type { Heuristic, SearchProblem } from '@statespace/core';
import { AUDITED_STATES, ROUNDING, seededRandom, validateProblem } from '@statespace/core/internal';
import { moveText, nearMissesIn } from '@statespace/solver';
import { checkCursors } from './all-cursors.js';
import {
  checkGoals,
  checkPredecessors,
  checkReversible,
  checkSolvability,
} from './backward-checks.js';
import { namedHeuristics, validateCheckOptions, type CheckOptions } from './check-options.js';
import { Allowance, coverFromStart, sampleByWalking, sampleNearGoals } from './coverage.js';
import { Findings } from './findings.js';
import { GoalDistances, routesIn, type Routes } from './goal-distances.js';
import { HeuristicCheck } from './heuristic-check.js';
import { KeyCheck, type Twin } from './key-check.js';
import type { CheckReport, Coverage, FindingKind } from './report.js';
import { StateGraph, type Edges } from './state-graph.js';
import { Subject } from './subject.js';

const ERRATIC: FindingKind[] = ['mutates-state', 'nondeterministic'];
/** However small `maxNodes` is, the cursor is compared on about this many of a sample's moves. */
const FEWEST_CURSOR_MOVES = 100_000;

/**
 * Looks for faults in a problem and its heuristics, and gives the smallest state that shows each.
 * It covers every reachable state if they fit `maxNodes`, and a sample if not. What it reports is
 * proved either way, but a sample can miss a fault.
 *
 * A problem that changes its states or answers at random is reported for that alone, because nothing
 * else seen in it can be trusted. An error thrown by the problem's own code is passed on.
 *
 * @example
 * ```ts
 * test('my heuristic never overestimates', () => {
 *   expect(check(eightPuzzle('123456780'), { heuristic: mine }).findings).toEqual([]);
 * });
 * ```
 */
export function check<S, M, P extends SearchProblem<S, M>>(
  problem: P & SearchProblem<S, M>,
  options: CheckOptions<NoInfer<S>, NoInfer<M>, NoInfer<P>> = {},
): CheckReport<S> {
  return examine(problem, options).report;
}

/** All that a check has learnt of a whole space, in a form that can go to another process. */
export interface SolvedSpace {
  readonly edges: Edges;
  readonly routes: Routes;
  readonly coverage: Coverage;
}

/**
 * Checks a problem alone. If it is sound and was covered whole, it also returns the space, with
 * which {@link checkOnSolvedSpace} can judge any number of heuristics without doing that work again.
 */
export function checkAndSolveSpace<S, M>(
  problem: SearchProblem<S, M>,
  options: CheckOptions<S, M>,
) {
  const { report, graph, twins, routes, coverage } = examine(problem, options);
  const isWhole = routes && report.ok && report.exhaustive && twins.length === 0;
  return {
    report,
    space: isWhole ? ({ edges: graph.edges, routes, coverage } satisfies SolvedSpace) : undefined,
  };
}

/**
 * What {@link check} reports of heuristics that the problem's cursor does not know. On the eight-puzzle
 * it takes a seventh of the time, on which the benchmark `grade-100` relies.
 */
export function checkOnSolvedSpace<S, M>(
  problem: SearchProblem<S, M>,
  space: SolvedSpace,
  options: CheckOptions<S, M>,
): CheckReport<S> {
  const { graph, heuristics } = emptyGraph(problem, options);
  graph.retrace(space.edges);
  for (const heuristic of heuristics) heuristic.catchUp();
  return reportOn(graph, new GoalDistances(graph, space.routes), heuristics, [], space.coverage);
}

function emptyGraph<S, M, P>(problem: SearchProblem<S, M>, options: CheckOptions<S, M, P>) {
  validateProblem(problem);
  validateCheckOptions(options);
  const { draw = moveText, nameMove = moveText, tolerance = ROUNDING } = options;
  const graph = new StateGraph(
    new Subject<S, M>(problem, new Findings<S>(draw), nameMove, tolerance),
  );
  const heuristics = Object.entries(namedHeuristics(options)).map(
    ([name, heuristic]) => new HeuristicCheck(name, heuristic as Heuristic<S>, graph),
  );
  graph.inspectors.push(...heuristics);
  return { graph, heuristics };
}

function examine<S, M, P>(problem: SearchProblem<S, M>, options: CheckOptions<S, M, P>) {
  const { graph, heuristics } = emptyGraph(problem, options);
  const { findings } = graph.subject;
  const { maxNodes = AUDITED_STATES, timeoutMs = Infinity, seed = 1 } = options;
  const message = nearMissesIn(problem).join(' ');
  if (message) findings.note('near-miss', 0, () => ({ state: problem.start, message }));
  const keys = problem.key && new KeyCheck(graph, maxNodes);
  if (keys) graph.inspectors.push(keys);
  graph.inspectors.push({
    added(node) {
      if (node % 1024 === 0) options.onProgress?.(node);
    },
  });

  const isErratic = () => findings.has(...ERRATIC);
  const estimateRest = () => heuristics.forEach((heuristic) => heuristic.catchUp());
  const random = seededRandom(seed);
  const isWhole = coverFromStart(graph, new Allowance(graph.to, maxNodes, timeoutMs / 2, 2));
  estimateRest();
  const extra = (laterStages?: number) => {
    const states = Math.ceil(Math.min(maxNodes, 4 * graph.size) / 4);
    return new Allowance(graph.to, states, timeoutMs / 6, laterStages);
  };
  let rim: number[] | undefined;
  if (!isWhole && !isErratic()) {
    const guide = heuristics.findLast(({ name }) => !findings.blames(name));
    sampleByWalking(graph, extra(1), random);
    rim = sampleNearGoals(graph, extra(), guide?.heuristic);
    estimateRest();
  }
  let cursorStates: number | undefined;
  if (!isErratic()) {
    // Comparing a cursor is slow, so in a sample it is done on about `maxNodes / 2` moves.
    const share = isWhole ? 1 : Math.max(maxNodes / 2, FEWEST_CURSOR_MOVES) / graph.to.length;
    const allowance = new Allowance([], 0, timeoutMs / 2);
    cursorStates = checkCursors(graph, heuristics, { share, random, allowance });
    keys?.run(extra());
    checkGoals(graph);
    checkReversible(graph);
    checkPredecessors(graph);
  }
  const twins = keys?.twins ?? [];
  const coverage: Coverage = {
    exhaustive: isWhole && (cursorStates ?? graph.size) === graph.size,
    states: graph.size,
    expanded: graph.expanded,
    ...(cursorStates !== undefined && { cursorStates }),
    ...(keys && { twins: keys.coverage }),
  };
  if (isErratic()) {
    const causes = findings.list().filter(({ kind }) => ERRATIC.includes(kind));
    const nothingElse = { solvable: 0, findings: causes, quality: [], comparisons: [] };
    return { graph, twins, coverage, report: { ok: false, ...coverage, ...nothingElse } };
  }

  const trustsRim = !findings.has('bad-goal', 'bad-predecessor');
  const routes = routesIn(graph, trustsRim ? rim : undefined);
  const distances = new GoalDistances(graph, routes);
  // Where a key merges unlike states, a path through the graph need not be a path at all.
  const judged = findings.has('key-collision') ? [] : heuristics;
  if (!findings.has('key-collision')) checkSolvability(graph, distances);
  return {
    graph,
    twins,
    coverage,
    routes,
    report: reportOn(graph, distances, judged, twins, coverage),
  };
}

function reportOn<S, M>(
  graph: StateGraph<S, M>,
  distances: GoalDistances<S, M>,
  judged: readonly HeuristicCheck<S, M>[],
  twins: readonly Twin<S>[],
  coverage: Coverage,
): CheckReport<S> {
  for (const heuristic of judged) {
    heuristic.checkAdmissible(distances, twins);
    heuristic.checkConsistent(distances);
  }
  const found = graph.subject.findings.list();
  return {
    ok: found.every(({ severity }) => severity !== 'error'),
    ...coverage,
    solvable: distances.cost.reduce((count, cost) => count + Number(cost < Infinity), 0),
    findings: found,
    quality: judged.map((heuristic) => heuristic.quality(distances)),
    comparisons: judged.flatMap((a, i) => judged.slice(i + 1).map((b) => a.compareWith(b))),
  };
}
