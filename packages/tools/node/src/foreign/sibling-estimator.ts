import { NO_MOVE } from '@statespace/core';
import { badEstimate, isEstimate, type Estimator, type Space } from '@statespace/core/internal';
import type { HeuristicProgram } from './heuristic-program.js';

/** Enough for the siblings along a deep path, to which a depth-first search will come back. */
const MOST_KEPT = 4096;

/**
 * Asks a program about a child and its later siblings in one exchange, which takes little longer
 * than asking about the child alone. The benchmark `python-search` relies on it.
 */
export class SiblingEstimator implements Estimator {
  /** Recent estimates, by the state's JSON, which is all that the program knows of a state. */
  private readonly known = new Map<string, number>();

  constructor(
    private readonly program: HeuristicProgram,
    private readonly space: Space<unknown, unknown>,
    private readonly problem: object,
    private readonly rehearsed?: ReadonlyMap<string, number>,
  ) {}

  estimate(): number {
    return this.program.estimates([this.space.cursor.state()], this.problem)[0];
  }

  peek(move: number): number {
    const child = this.space.childState(move);
    const text = this.program.jsonOf(child);
    const h = this.rehearsed?.get(text) ?? this.known.get(text) ?? this.askFrom(move, child, text);
    if (!isEstimate(h)) throw badEstimate(h, child, this.space.cursor.label(move));
    return h;
  }

  private askFrom(move: number, child: unknown, text: string): number {
    const { known, program, space } = this;
    if (known.size > MOST_KEPT) known.clear();
    const [states, texts] = [[child], [text]];
    while ((move = space.cursor.next(move)) !== NO_MOVE) {
      const sibling = space.childState(move);
      const json = program.jsonOf(sibling);
      if (known.has(json)) continue;
      states.push(sibling);
      texts.push(json);
    }
    const estimates = program.estimates(states, this.problem, texts, 1);
    estimates.forEach((h, at) => known.set(texts[at], h));
    return estimates[0];
  }
}
