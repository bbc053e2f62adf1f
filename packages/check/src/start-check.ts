import type { SearchProblem } from '@statespace/core';
import { show } from '@statespace/core/internal';
import type { Expansion, StateGraph } from './state-graph.js';
import type { Watched } from './subject.js';

/** `{ ...problem, start }` keeps the cursor, so the rules that it stands for may not read `this.start`. */
export class StartCheck<S, M> {
  /** The problem, with a `start` that notes when it is read. */
  private readonly rules: SearchProblem<S, M>;
  private wasRead = false;

  constructor(private readonly graph: StateGraph<S, M>) {
    const { problem } = graph.subject;
    const get = () => {
      this.wasRead = true;
      return problem.start;
    };
    this.rules = Object.defineProperty({ ...problem }, 'start', { get });
  }

  check({ at, steps }: Expansion<S, M>): void {
    const { rules } = this;
    const { state } = at;
    if (this.graph.subject.findings.has('mutates-state')) return;
    this.ask(at, 'isGoal', () => rules.isGoal(state));
    this.ask(at, 'moves', () => [...rules.moves(state)]);
    this.ask(at, 'apply', () => steps.forEach(({ move }) => rules.apply(state, move)));
    this.ask(at, 'cost', () => steps.forEach(({ move }) => rules.cost?.(state, move)));
    this.ask(at, 'key', () => rules.key?.(state));
    // What is wrong with the list itself is for another check to report.
    this.ask(at, 'predecessors', () => Array.from(rules.predecessors?.(state) ?? []));
  }

  private ask(at: Watched<S>, rule: string, call: () => unknown): void {
    const { subject } = this.graph;
    const { node, state } = at;
    this.wasRead = false;
    call();
    subject.wasChanged(at, rule);
    if (!this.wasRead) return;
    subject.findings.note('bad-cursor', node, () => ({
      state,
      message:
        `At state ${show(state)}, ${rule} reads this.start, but the cursor is kept for any other ` +
        'start. Put what the rule needs in a member of its own, or remove the cursor.',
    }));
  }
}
