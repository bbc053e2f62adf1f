import { exceeds } from '@statespace/core';
import type { SolutionNotice } from './answer.js';
import type { Answered, Batch } from './batch.js';
import type { NumberedInstance } from './read-instances.js';

/**
 * The best solution that any thread has told of, for each instance. The thread that answers may not
 * know it: a worker begins an instance anew, and one that is stuck gives no answer at all.
 */
export class EarlySolutions {
  private readonly bests = new WeakMap<NumberedInstance, SolutionNotice>();

  constructor(private readonly onBetter: Batch['onSolution']) {}

  add(instance: NumberedInstance, found: SolutionNotice): void {
    if (found.cost >= (this.bests.get(instance)?.cost ?? Infinity)) return;
    this.bests.set(instance, found);
    this.onBetter?.(instance, found);
  }

  has(instance: NumberedInstance): boolean {
    return this.bests.has(instance);
  }

  /** Gives a stopped search that solution, unless it has one as good. */
  addTo(answered: Answered): Answered {
    const [instance, answer] = answered;
    const { line } = answer;
    const found = this.bests.get(instance);
    if (found === undefined || line.status !== 'stopped') return answered;
    if (found.cost >= (line.best?.cost ?? Infinity)) return answered;

    const { moves, cost, steps } = found;
    const bound = Math.max(line.lowerBound, found.lowerBound);
    const lowerBound = line.warning || exceeds(bound, cost) ? 0 : bound;
    return [instance, { ...answer, steps, line: { ...line, lowerBound, best: { moves, cost } } }];
  }
}
