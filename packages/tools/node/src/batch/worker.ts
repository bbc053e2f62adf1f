import './as-worker.js';
import { BroadcastChannel, workerData as poolData } from 'node:worker_threads';
import { InputError } from '@statespace/core';
import type { Tables, Setup, Solver } from '@statespace/solver';
import { diskCache } from '../cache/disk-cache.js';
import { loadSolver } from '../loading/load.js';
import { describeError } from '../loading/blame.js';
import { answerOf, noticeOf, wasAborted, type InstanceAnswer } from './answer.js';
import { instanceFinder } from './read-instances.js';

export interface WorkerData {
  readonly setup: Setup;
  readonly text: string;
  /** How many instances the whole batch has. */
  readonly count: number;
  readonly drawsSteps: boolean;
  /** Its one element becomes 1 at Ctrl-C. */
  readonly aborted: Int32Array;
  /** The channel for `[number, SolutionNotice]`, which is sent as each solution comes. */
  readonly channel: string;
}

export interface Task {
  readonly numbers: readonly number[];
  readonly tables: Tables;
  /** Tables that the main thread did without, as a heuristic may when memory is short. */
  readonly refused: ReadonlySet<string>;
}

/** The answers up to the first instance that threw, or that needs a table not yet built. */
export interface TaskReply {
  readonly answers: InstanceAnswer[];
  readonly needsTable?: string;
  readonly fault?: string;
}

class MissingTable extends Error {}

const { setup, text, count, drawsSteps, aborted, channel } = (poolData as [unknown, WorkerData])[1];

let unavailable: Task['refused'] = new Set();
const notices = new BroadcastChannel(channel);
let numberAtHand = 0;
const solver: Solver = await loadSolver(setup, {
  cache({ name }) {
    // A heuristic that fell back on the main thread catches this, and falls back here too.
    if (unavailable.has(name)) throw new InputError('prepare must be deterministic');
    throw new MissingTable(name);
  },
  sideCache: diskCache(),
  searchesOnTheSide: true,
  onSolution: (found) => notices.postMessage([numberAtHand, noticeOf(solver, found, drawsSteps)]),
  poll: () => Atomics.load(aborted, 0) === 1,
});
const instanceAt = instanceFinder(solver.puzzle, text, setup.options);

export default function solveTask({ numbers, tables, refused }: Task): TaskReply {
  unavailable = refused;
  const answers: InstanceAnswer[] = [];
  for (const [name, table] of tables) solver.tables.set(name, table);
  try {
    for (const number of numbers) {
      const { problem } = instanceAt((numberAtHand = number));
      const prepared = solver.prepare(problem, solver.choose(problem, count));
      answers.push(answerOf(solver, problem, prepared, prepared.run(), drawsSteps));
      if (wasAborted(answers.at(-1)!)) break;
    }
    return { answers };
  } catch (error) {
    return error instanceof MissingTable
      ? { answers, needsTable: error.message }
      : { answers, fault: describeError(error) };
  }
}
