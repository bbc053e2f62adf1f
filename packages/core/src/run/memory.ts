// Running out of memory aborts V8 and cannot be caught, so searches stop while there is still room.
// The budget is the heap limit (--max-old-space-size), and typed arrays count against it too.
import { node, now } from './host.js';

/** Thrown from deep inside a structure that may not grow; the search then stops for `memory`. */
export class OutOfRoom extends Error {}

const MB = 2 ** 20;
/** The rest is room for the collector, and for what one slice of a search allocates. */
const USABLE = 0.75;

let budget: { heap: number; machine: number } | undefined;
let collectGarbage: (() => void) | undefined;

/** Whether this many more bytes fit. A browser does not say, so there the answer is always yes. */
export function hasRoomFor(bytes: number): boolean {
  if (node === undefined) return true;
  if (fits(bytes)) return true;
  // Much of what is in use may be garbage, such as the nodes of an earlier search. Asking for a
  // margin afterwards keeps a search that hovers at the limit from collecting on every slice.
  if (collectGarbage === undefined) {
    node.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    collectGarbage = node.getBuiltinModule('node:vm').runInNewContext('gc');
  }
  // Typed arrays are freed in the background; the second collection waits for that.
  collectGarbage();
  collectGarbage();
  return fits(bytes + budgetOf().heap / 10);
}

/**
 * Gives a test to call often while a path is written out, which can take more room than its search
 * did. The search may have stopped at the budget, so the path may go a tenth beyond it. The test
 * looks at memory only once a millisecond, so a short path pays nothing.
 */
export function watchReserve(): () => boolean {
  let checkedAt = now();
  return () => {
    if (node === undefined || now() - checkedAt < 1) return true;
    const hasRoom = hasRoomFor(-budgetOf().heap / 10);
    checkedAt = now();
    return hasRoom;
  };
}

function fits(bytes: number): boolean {
  const { heap, machine } = budgetOf();
  const { used_heap_size, external_memory } = heapStatistics();
  return (
    used_heap_size + external_memory + bytes < heap && node!.memoryUsage.rss() + bytes < machine
  );
}

const heapStatistics = () => node!.getBuiltinModule('node:v8').getHeapStatistics();

function budgetOf(): { heap: number; machine: number } {
  return (budget ??= {
    heap: USABLE * oldSpaceLimit(heapStatistics().heap_size_limit),
    machine:
      USABLE *
      Math.min(
        node!.getBuiltinModule('node:os').totalmem(),
        node!.constrainedMemory?.() || Infinity,
      ),
  });
}

/** V8 reports a limit that includes the young generation, where no state stays for long. */
function oldSpaceLimit(heapLimit: number): number {
  const flags = [node!.env.NODE_OPTIONS, ...node!.execArgv].join(' ');
  const megabytes =
    [...flags.matchAll(/--max[-_]old[-_]space[-_]size[= ](\d+)/g)].at(-1)?.[1] ??
    node!.getBuiltinModule('node:worker_threads').resourceLimits.maxOldGenerationSizeMb;
  const guess = heapLimit - Math.min(192 * MB, heapLimit / 2);
  return megabytes ? Math.min(Number(megabytes) * MB, heapLimit) : guess;
}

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
