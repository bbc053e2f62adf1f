import type { SubtreeCounts, Route } from '@statespace/core/internal';
import type { PreparedSearch } from '@statespace/solver';
import { searchPart } from './parts.js';

const FIELDS = ['expanded', 'generated', 'nextBound', 'maxDepth', 'leastH'] as const;

const enum Index {
  /** The first subtree that nobody has taken. */
  Next,
  /** The last subtree worth searching: the one in which the search ends, or -1 once the pass is over. */
  Last,
}

const enum Report {
  Awaited,
  Counted,
  Nothing,
}

/** What is sent to other threads. The arrays lie in shared memory. */
export interface PassData {
  readonly bound: number;
  readonly routes: readonly Route[];
  readonly indexes: Int32Array;
  readonly reports: Int32Array;
  readonly counts: Float64Array;
}

/** The subtrees of one pass, which threads take in move order and report on. */
export class SharedPass {
  constructor(readonly data: PassData) {}

  static of(bound: number, routes: readonly Route[]): SharedPass {
    const indexes = new Int32Array(new SharedArrayBuffer(8));
    indexes[Index.Last] = routes.length - 1;
    const reports = new Int32Array(new SharedArrayBuffer(4 * routes.length));
    const counts = new Float64Array(new SharedArrayBuffer(8 * FIELDS.length * routes.length));
    return new SharedPass({ bound, routes, indexes, reports, counts });
  }

  /** Takes this subtree and any before it, unless another thread has it. */
  take(index: number): boolean {
    const { indexes } = this.data;
    for (let next; (next = Atomics.load(indexes, Index.Next)) <= index;) {
      if (Atomics.compareExchange(indexes, Index.Next, next, index + 1) === next) return true;
    }
    return false;
  }

  /** Takes the next subtree, searches it and reports. False if none is left. */
  searchNext(prepared: PreparedSearch, mustStop = () => false): boolean {
    const { bound, routes, indexes, reports, counts } = this.data;
    if (Atomics.load(indexes, Index.Next) > Atomics.load(indexes, Index.Last)) return false;
    const index = Atomics.add(indexes, Index.Next, 1);
    if (index >= routes.length) return false;
    const isOfUse = () => index <= Atomics.load(indexes, Index.Last);
    const found = searchPart(
      prepared,
      { bound, route: routes[index] },
      () => !isOfUse() || mustStop(),
    );
    if (found)
      counts.set(
        FIELDS.map((field) => found[field]),
        index * FIELDS.length,
      );
    else if (isOfUse()) Atomics.store(indexes, Index.Last, index);
    Atomics.store(reports, index, found ? Report.Counted : Report.Nothing);
    Atomics.notify(reports, index);
    return true;
  }

  /** Whether a subtree's report is in, or comes within this time. */
  isReported(index: number, withinMs = 0): boolean {
    return Atomics.wait(this.data.reports, index, Report.Awaited, withinMs) !== 'timed-out';
  }

  countsOf(index: number): SubtreeCounts | undefined {
    if (Atomics.load(this.data.reports, index) !== Report.Counted) return undefined;
    const values = this.data.counts.subarray(index * FIELDS.length);
    return Object.fromEntries(FIELDS.map((field, at) => [field, values[at]])) as Record<
      keyof SubtreeCounts,
      number
    >;
  }

  close(): void {
    Atomics.store(this.data.indexes, Index.Last, -1);
  }
}
