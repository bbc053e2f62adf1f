import type { TableCache, TableRequest } from '../cache.js';
import { InputError } from '../errors.js';
import { memoryBudget } from '../run/memory-gauges.js';
import { roomOutsideHeap } from '../run/memory.js';

/**
 * The {@link TableCache} that keeps nothing. It refuses at once a table too large for the machine's
 * memory. Tables lie outside the heap, so Node's heap limit does not apply.
 */
export const uncachedTables: TableCache = (request, fill) => {
  const wanted = request.bytes + (request.bytesToBuild ?? 0);
  const room = roomOutsideHeap(wanted);
  if (room < wanted) throw tooLarge(request, room);
  // Browsers offer shared memory only to isolated pages.
  const table = new Uint8Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(request.bytes));
  fill(table, () => {});
  return table;
};

const MB = 2 ** 20;
/** For the search that follows. */
const SPARE_MB = 100;

function tooLarge(request: TableRequest, room: number): InputError {
  const { description = 'a table', bytes, bytesToBuild = 0 } = request;
  const [size, more] = [bytes, bytesToBuild].map((count) => Math.ceil(count / MB));
  const fault =
    `${description} of ${size} MiB${more > 0 ? `, with ${more} MiB more to build it,` : ''} ` +
    `does not fit in the ${Math.max(0, Math.floor(room / MB))} MiB of memory that are left`;
  const budget = memoryBudget();
  if (budget === undefined) return new InputError(`${fault}; use a smaller one`);
  const enough = Math.ceil((budget - room) / MB) + size + more + SPARE_MB;
  const remedy = { option: 'maxMemory', value: String(enough), note: 'or a smaller table' };
  return new InputError(fault, undefined, { remedies: [remedy] });
}
