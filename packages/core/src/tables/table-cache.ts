import { InputError } from '../errors.js';
import { hasRoomFor } from '../run/memory.js';

/** A large table of bytes, as its builder describes it. */
export interface TableRequest {
  /** Identifies the contents, so it must change whenever they would. */
  readonly name: string;
  /** The table's length. */
  readonly bytes: number;
  /** The working memory that filling it takes besides. */
  readonly bytesToBuild?: number;
}

/**
 * Gives a large table, calling `fill` only if it has no copy. The tools keep such tables on disk and
 * share them between threads. `fill` gets zeros, and may report its progress from 0 to 1.
 */
export type TableCache = (
  request: TableRequest,
  fill: (table: Uint8Array, report: (done: number) => void) => void,
) => Uint8Array;

/** The {@link TableCache} that keeps nothing. It refuses at once a table too large for memory. */
export const uncachedTables: TableCache = ({ bytes, bytesToBuild = 0 }, fill) => {
  if (!hasRoomFor(bytes + bytesToBuild)) {
    const size = (count: number) => `${Math.ceil(count / 2 ** 20)} MiB`;
    throw new InputError(
      `a table of ${size(bytes)}, with ${size(bytesToBuild)} more to build it, does not fit in ` +
        "memory; use a smaller one, or raise Node's --max-old-space-size",
    );
  }
  // Browsers offer shared memory only to isolated pages.
  const table = new Uint8Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(bytes));
  fill(table, () => {});
  return table;
};
