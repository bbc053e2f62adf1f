import type { SubtreeCounts, Route } from '@statespace/core/internal';
import type { PreparedSearch } from '@statespace/solver';
import { searchPart } from './parts.js';

const FIELDS = ['expanded', 'generated', 'nextBound', 'maxDepth', 'leastH'] as const;

const enum Mark {
  /** The first subtree that nobody has taken. */
  Next,
  /** The last that is of any use: the search will end in it, or has left the pass. */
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
  readonly marks: Int32Array;
  readonly reports: Int32Array;
  readonly findings: Float64Array;
}

/** The subtrees of one pass, which threads take in move order and report on. */
export class SharedPass {
  constructor(readonly data: PassData) {}

  static of(bound: number, routes: readonly Route[]): SharedPass {
    const marks = new Int32Array(new SharedArrayBuffer(8));
    marks[Mark.Last] = routes.length - 1;
    const reports = new Int32Array(new SharedArrayBuffer(4 * routes.length));
    const findings = new Float64Array(new SharedArrayBuffer(8 * FIELDS.length * routes.length));
    return new SharedPass({ bound, routes, marks, reports, findings });
  }

  /** Takes this subtree and any before it, unless another thread has it. */
  take(index: number): boolean {
    const { marks } = this.data;
    for (let next; (next = Atomics.load(marks, Mark.Next)) <= index;) {
      if (Atomics.compareExchange(marks, Mark.Next, next, index + 1) === next) return true;
    }
    return false;
  }

  /** Takes the next subtree, searches it and reports. False if none is left. */
  searchNext(plan: PreparedSearch, mustStop = () => false): boolean {
    const { bound, routes, marks, reports, findings } = this.data;
    if (Atomics.load(marks, Mark.Next) > Atomics.load(marks, Mark.Last)) return false;
    const index = Atomics.add(marks, Mark.Next, 1);
    if (index >= routes.length) return false;
    const isOfUse = () => index <= Atomics.load(marks, Mark.Last);
    const found = searchPart(plan, { bound, route: routes[index] }, () => !isOfUse() || mustStop());
    if (found)
      findings.set(
        FIELDS.map((field) => found[field]),
        index * FIELDS.length,
      );
    else if (isOfUse()) Atomics.store(marks, Mark.Last, index);
    Atomics.store(reports, index, found ? Report.Counted : Report.Nothing);
    Atomics.notify(reports, index);
    return true;
  }

  /** Whether a subtree's report is in, or comes within this time. */
  isReported(index: number, withinMs = 0): boolean {
    return Atomics.wait(this.data.reports, index, Report.Awaited, withinMs) !== 'timed-out';
  }

  findingsOf(index: number): SubtreeCounts | undefined {
    if (Atomics.load(this.data.reports, index) !== Report.Counted) return undefined;
    const values = this.data.findings.subarray(index * FIELDS.length);
    return Object.fromEntries(FIELDS.map((field, at) => [field, values[at]])) as Record<
      keyof SubtreeCounts,
      number
    >;
  }

  close(): void {
    Atomics.store(this.data.marks, Mark.Last, -1);
  }
}
