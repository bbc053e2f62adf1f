// The limits that Node, the machine and the user set on memory, and how much of each is in use.
import { node } from './host.js';

/** One limit, in bytes. */
export interface Gauge {
  readonly used: number;
  readonly limit: number;
}

const MB = 2 ** 20;
/** The share of a limit to use. The rest is for the collector, and for growth between two checks. */
const USABLE = 0.75;
const BUDGET_KEY = 'statespace memory budget';

const threads = () => node!.getBuiltinModule('node:worker_threads');

/**
 * Bounds the resident memory of the whole process, in place of the machine's size. Threads that start
 * later know of it.
 */
export const setMemoryBudget = (bytes: number): void =>
  threads().setEnvironmentData(BUDGET_KEY, bytes);

export const memoryBudget = (): number | undefined => threads().getEnvironmentData(BUDGET_KEY);

const heapStatistics = () => node!.getBuiltinModule('node:v8').getHeapStatistics();

/** What this thread's objects and typed arrays take, garbage included. */
export function allocatedBytes(): number {
  const heap = heapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

let heapLimit: number | undefined;

/** This thread's heap. Its typed arrays count against the heap's limit too, unless a budget is set. */
export function heapGauge(): Gauge {
  const heap = heapStatistics();
  heapLimit ??= USABLE * oldSpaceLimit(heap.heap_size_limit);
  const arrays = memoryBudget() === undefined ? heap.external_memory : 0;
  return { used: heap.used_heap_size + arrays, limit: heapLimit };
}

/** V8 reports a limit that includes the young generation, where no state stays for long. */
function oldSpaceLimit(reported: number): number {
  const flags = [node!.env.NODE_OPTIONS, ...node!.execArgv].join(' ');
  const megabytes =
    [...flags.matchAll(/--max[-_]old[-_]space[-_]size[= ](\d+)/g)].at(-1)?.[1] ??
    threads().resourceLimits.maxOldGenerationSizeMb;
  // A worker reports its default size even if a lower limit was set in some other way.
  const claimed = Number(megabytes) * MB;
  return claimed < reported ? claimed : reported - Math.min(192 * MB, reported / 2);
}

let machine: number | undefined;
let ulimits: (() => Gauge)[] | undefined;

/** What all threads share. */
export function processGauges(): Gauge[] {
  machine ??= Math.min(
    node!.getBuiltinModule('node:os').totalmem(),
    node!.constrainedMemory?.() || Infinity,
  );
  ulimits ??= [...ulimit('address space', 'VmSize'), ...ulimit('data size', 'VmData')];
  const limit = Math.min(memoryBudget() ?? USABLE * machine, machine);
  return [{ used: node!.memoryUsage.rss(), limit }, ...ulimits.map((read) => read())];
}

/** `ulimit -v` or `-d`, if it is set. Node maps some 700 MB to start with, so only the rest counts. */
function ulimit(name: string, field: string): (() => Gauge)[] {
  const hardStop = numberInProc('limits', `Max ${name}`);
  if (Number.isNaN(hardStop)) return [];
  const mapped = () => 1024 * numberInProc('status', `${field}:`);
  const atFirst = mapped();
  return [() => ({ used: mapped() - atFirst, limit: USABLE * (hardStop - atFirst) })];
}

/** The number after a label in one of Linux's files on this process; NaN if there is none. */
function numberInProc(file: string, label: string): number {
  try {
    const text = node!.getBuiltinModule('node:fs').readFileSync(`/proc/self/${file}`, 'utf8');
    return Number.parseInt(text.split(label)[1]);
  } catch {
    return NaN;
  }
}
