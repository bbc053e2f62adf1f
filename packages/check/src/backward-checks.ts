// Checks of what a problem claims besides its moves. After `{ ...problem, isGoal }`, say, the engines
// ignore the old `goals` as outdated, so an outdated claim is not checked.
import { exceeds } from '@statespace/core';
import { isOutdated, No, sameMove, sameValue, show } from '@statespace/core/internal';
import type { GoalDistances } from './goal-distances.js';
import { LeastCosts } from './least-costs.js';
import type { StateGraph } from './state-graph.js';
import { watch } from './subject.js';

export function checkGoals<S, M>(graph: StateGraph<S, M>): void {
  const { subject } = graph;
  const { problem, findings } = subject;
  if (problem.goals === undefined || isOutdated(problem, 'goals')) return;
  const listed = new Set<number>();
  [...problem.goals].forEach((state, place) => {
    const found = graph.find(state);
    const node = found === No.Node ? graph.size + place : found;
    listed.add(node);
    if (subject.isGoal(watch(node, state))) return;
    findings.note('bad-goal', node, () => ({
      state,
      message: `goals lists ${show(state)}, but isGoal rejects it. Make goals and isGoal agree.`,
    }));
  });
  graph.isGoal.forEach((isGoal, node) => {
    if (!isGoal || listed.has(node)) return;
    const state = graph.state(node);
    findings.note('bad-goal', node, () => ({
      state,
      message: `isGoal accepts ${show(state)}, but goals does not list it. List every goal.`,
    }));
  });
}

export function checkReversible<S, M>(graph: StateGraph<S, M>): void {
  const { problem, findings, tolerance } = graph.subject;
  if (!problem.reversible || isOutdated(problem, 'reversible')) return;
  const costsBack = new LeastCosts(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (!graph.isExpanded(node)) continue;
    costsBack.clear();
    for (const edge of graph.edgesOut(node)) costsBack.note(graph.to[edge], graph.cost[edge]);
    for (const edge of graph.edgesIn(node)) {
      const back = costsBack.get(graph.from[edge]);
      if (back !== undefined && !exceeds(back, graph.cost[edge], tolerance)) continue;
      findings.note('bad-predecessor', graph.from[edge], () => {
        const state = graph.state(graph.from[edge]);
        const { name, child } = graph.describe(edge);
        const fault =
          back === undefined
            ? 'no move leads back'
            : `it costs ${graph.cost[edge]} while the way back costs ${back}`;
        return {
          state,
          beside: ['->', child],
          message:
            `reversible is true, but move ${name} leads from ${show(state)} to ${show(child)} and ` +
            `${fault}. Remove reversible, and give predecessors(state) instead.`,
        };
      });
    }
  }
}

export function checkPredecessors<S, M>(graph: StateGraph<S, M>): void {
  const { problem, findings, tolerance } = graph.subject;
  if (problem.predecessors === undefined || isOutdated(problem, 'predecessors')) return;
  const listed = new LeastCosts(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (!graph.isExpanded(node)) continue;
    const state = graph.state(node);
    listed.clear();
    for (const way of graph.subject.checkedPredecessors(watch(node, state))) {
      const cost = costOfWayIn(graph, node, way);
      const from = cost === undefined ? No.Node : graph.find(way.state);
      if (from !== No.Node) listed.note(from, cost!);
    }
    for (const edge of graph.edgesIn(node)) {
      const cost = listed.get(graph.from[edge]);
      if (cost !== undefined && !exceeds(cost, graph.cost[edge], tolerance)) continue;
      const from = graph.state(graph.from[edge]);
      findings.note('bad-predecessor', node, () => ({
        state,
        beside: ['<-', from],
        message:
          `Move ${graph.describe(edge).name} leads from ${show(from)} to ${show(state)}, but ` +
          `predecessors of ${show(state)} leaves that out. List every way into a state.`,
      }));
    }
  }
}

/** The cost of a way that `predecessors` lists for the node. If it does not lead there, a fault is noted instead. */
export function costOfWayIn<S, M>(
  graph: StateGraph<S, M>,
  node: number,
  way: { state: S; move: M },
): number | undefined {
  const { subject } = graph;
  const state = graph.state(node);
  const at = watch(node, way.state);
  const isLegal = subject.moves(at).some((move) => sameMove(move, way.move));
  const child = isLegal ? subject.child(at, way.move) : undefined;
  if (isLegal && sameValue(subject.identity(node, child!), graph.identity(node))) {
    return subject.cost(at, way.move);
  }
  subject.findings.note('bad-predecessor', node, () => ({
    state,
    beside: ['<-', way.state],
    message:
      `predecessors of ${show(state)} lists move ${show(way.move)} from ${show(way.state)}, but ` +
      `${isLegal ? `that leads to ${show(child)}` : 'that move is not legal there'}. ` +
      'Each move must lead forward, from the listed state to the one asked about.',
  }));
  return undefined;
}

export function checkSolvability<S, M>(graph: StateGraph<S, M>, distances: GoalDistances<S, M>) {
  const { subject } = graph;
  const { problem, findings } = subject;
  if (problem.isSolvable === undefined || isOutdated(problem, 'isSolvable')) return;
  distances.cost.forEach((cost, node) => {
    if (cost === Infinity) return;
    const state = graph.state(node);
    const ask = () => problem.isSolvable!(state);
    if (subject.askTwice(watch(node, state), 'isSolvable', ask) !== false) return;
    const describe = () => ({
      state,
      message:
        `isSolvable rejects ${show(state)}, but ` +
        (graph.isGoal[node]
          ? 'it is a goal'
          : `these moves solve it: ${distances.route(node, state)}`) +
        '. Return false only where no path exists.',
    });
    findings.note('bad-solvability', node, describe, { size: cost });
  });
}
