// The limits on a submission, and the mark for breaking one.
import type { ChildExit, ChildLimits } from '@statespace/node/child';
import { count } from '@statespace/text';
import { failed, type Mark } from './mark.js';

export interface SubmissionLimits {
  readonly timeoutMs: number;
  readonly maxMemoryMb: number;
}

const MIB = 2 ** 20;

export const childLimitsOf = ({ maxMemoryMb }: SubmissionLimits): ChildLimits => ({
  maxBytes: maxMemoryMb * MIB,
  maxOutputBytes: MIB,
});

/** Gives nothing if the process broke no limit. */
export function breachIn({ cause }: ChildExit, limits: SubmissionLimits): Mark | undefined {
  switch (cause) {
    case 'time':
      return failed('timeout', `it had not finished in ${limits.timeoutMs / 1000} s`);
    case 'memory':
      return failed('memory', `it needed more than ${count(limits.maxMemoryMb)} MiB`);
    case 'output':
      return failed('output', 'it wrote more than 1 MiB');
    default:
      return undefined;
  }
}

export const endedBy = (status: ChildExit['status']): string =>
  typeof status === 'number' ? `it exited with code ${status}` : `it was ended by ${status}`;
