import type { Finding } from '@statespace/check';
import type { Guarantee } from '@statespace/core';

/** What became of one submission. */
export interface Mark {
  readonly ok: boolean;
  /** If it failed: a kind of finding from `check`, or one such as `timeout` or `illegal-move`. */
  readonly kind?: string;
  /** The kind, and then the case that shows it. */
  readonly reason?: string;
  /** What is amiss with a submission that passes. */
  readonly warning?: string;
  /** The guarantee that an engine was held to. */
  readonly guarantee?: Guarantee;
  /** A heuristic's mean estimate, as a share of the mean true distance. */
  readonly accuracy?: number;
  /** Over all the instances, if all were answered. */
  readonly expanded?: number;
  readonly generated?: number;
  /** On how many instances a program was right. */
  readonly right?: number;
  readonly findings?: readonly Finding<unknown, string>[];
}

export const failed = (kind: string, why: string): Mark => ({
  ok: false,
  kind,
  reason: `${kind}: ${why}`,
});
