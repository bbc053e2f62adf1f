// Running out of memory aborts V8 and cannot be caught, so searches stop while there is still room.
import { node, now } from './host.js';
import {
  allocatedBytes,
  heapGauge,
  memoryBudget,
  processGauges,
  type Gauge,
} from './memory-gauges.js';

/** Thrown from deep inside a structure that may not grow; the search then stops for `memory`. */
export class OutOfRoom extends Error {}

const MB = 2 ** 20;
/** A collection must free this share of a limit, or a search near it would do little but collect. */
const MARGIN = 0.1;
/** More than a thread can fill in a millisecond. */
const FASTEST_GROWTH = 32 * MB;
const LONGEST_WAIT_MS = 16;
const LONGEST_PROCESS_WAIT_MS = 128;

// These are shared by all work, as the memory is.
let nextCheckAt = 0;
let nextProcessCheckAt = 0;

const roomIn = (gauges: Gauge[], share = 1) =>
  Math.min(...gauges.map(({ used, limit }) => share * limit - used));

/** The gauges to read. Those of the process are slow, so they are skipped until they could be full. */
function gaugesFor(wanted: number): Gauge[] {
  // A budget may have been set since the last check.
  const mayWait = wanted < FASTEST_GROWTH && memoryBudget() === undefined;
  if (mayWait && now() < nextProcessCheckAt) return [heapGauge()];
  const shared = processGauges();
  const safeMs = (roomIn(shared) - wanted - FASTEST_GROWTH) / FASTEST_GROWTH;
  nextProcessCheckAt = now() + Math.min(safeMs, LONGEST_PROCESS_WAIT_MS);
  return [heapGauge(), ...shared];
}

/**
 * The gauges count garbage as used, so without a collection one search's leavings would stop the next.
 * Node's `gc()` needs a flag on the whole process. But V8 also collects all its garbage before it
 * refuses an allocation, so this asks for a petabyte.
 */
function collectGarbage(): void {
  try {
    new ArrayBuffer(2 ** 50);
  } catch {
    // The refusal is expected.
  }
}

/** The bytes left under the tightest limit. If they are fewer than `wanted`, it collects garbage first. */
function roomAfterCollecting(
  gauges: (wanted: number) => Gauge[],
  wanted: number,
  share = 1,
): number {
  const room = roomIn(gauges(wanted), share);
  if (room > wanted) return room;
  const before = allocatedBytes();
  collectGarbage();
  // What was freed may stay resident, to be used again, so the gauges alone do not show the gain.
  const freed = before - allocatedBytes();
  const roomUnder = (gauge: Gauge) =>
    roomIn([gauge], freed > MARGIN * gauge.limit ? share : share - MARGIN);
  return Math.min(...gauges(wanted).map(roomUnder));
}

/** Whether this many more bytes fit. A browser does not say, so there the answer is always yes. */
export const hasRoomFor = (bytes: number): boolean =>
  node === undefined || roomAfterCollecting(gaugesFor, bytes) > bytes;

/** The bytes left for data outside the heap, such as a table. It tries to free `wanted` bytes. */
export function roomOutsideHeap(wanted: number): number {
  if (node === undefined) return Infinity;
  roomAfterCollecting(processGauges, wanted);
  return roomIn(processGauges());
}

/**
 * Returns a function that says whether there is room for one more step of work. It reads the gauges
 * no sooner than the room could have run out, so short work pays only for the clock.
 * `share` is how much of each limit the work may use.
 */
export function watchMemory(share = 1): () => boolean {
  let heapBefore = Infinity;
  let steps = 0;
  return () => {
    steps++;
    if (node === undefined || now() < nextCheckAt) return true;
    const { used } = heapGauge();
    // One step may leave as much garbage as it keeps.
    const wanted = (2 * Math.max(0, used - heapBefore)) / steps;
    const room = roomAfterCollecting(gaugesFor, wanted, share);
    heapBefore = used;
    steps = 0;
    if (room <= wanted) return false;
    nextCheckAt = now() + Math.min(0.25 + room / FASTEST_GROWTH, LONGEST_WAIT_MS);
    return true;
  };
}

/**
 * As `watchMemory`, for building a result's path. The search may have stopped at the limit, so the path
 * may go a little beyond it, though not to the 80% of the heap at which V8 may give up collecting.
 */
export const watchReserve = (): (() => boolean) => watchMemory(1.05);

/** Makes a typed array, or throws `OutOfRoom`. */
export function allocate<T>(
  kind: { new (length: number): T; readonly BYTES_PER_ELEMENT: number },
  length: number,
): T {
  const bytes = length * kind.BYTES_PER_ELEMENT;
  // Beyond 2^30 elements, the 32-bit arithmetic on indexes would overflow.
  if (bytes > 4 * MB && (length > 2 ** 30 || !hasRoomFor(bytes))) throw new OutOfRoom();
  try {
    return new kind(length);
  } catch {
    throw new OutOfRoom();
  }
}

/** A longer copy of a typed array. */
export function extended<T extends Int32Array | Float64Array>(array: T, length: number): T {
  const copy = allocate(array.constructor as typeof Int32Array, length);
  copy.set(array);
  return copy as T;
}
