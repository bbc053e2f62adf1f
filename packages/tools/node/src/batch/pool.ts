import { randomUUID } from 'node:crypto';
import { BroadcastChannel } from 'node:worker_threads';
import { InputError } from '@statespace/core';
import { Tinypool } from 'tinypool';
import type { Solver } from '@statespace/solver';
import { interruptibly } from '../interruptibly.js';
import { threadDied } from '../loading/blame.js';
import { answerOf, wasAborted, type SolutionNotice } from './answer.js';
import type { Answered, Batch } from './batch.js';
import type { EarlySolutions } from './early-solutions.js';
import type { NumberedInstance } from './read-instances.js';
import type { TaskReply, Task, WorkerData } from './worker.js';

/**
 * A task is this fraction of one thread's share of the instances that are left. So a large batch sends
 * few messages, and a small one, or the end of a large one, is shared out one instance at a time.
 */
const TASK_SHARE = 1 / 64;
/** Instances and answers are held until those before them are printed, so threads may not run far. */
const [MOST_AHEAD, LARGEST_TASK] = [16_384, 512];
/** After Ctrl-C, a worker that has not stopped by now is stuck in a user's function. */
const STUCK_AFTER_MS = 1000;

/** What the main thread hands over, when it stops searching itself. */
interface Handover {
  readonly solver: Solver;
  readonly early: EarlySolutions;
  readonly left: number;
  takeNext(): NumberedInstance;
  buildTablesFor(instance: NumberedInstance): void;
}

/** Solves the `left` instances that `takeNext` gives, with their answers in input order. */
export async function* solveOnWorkers(
  { setup, count, text, jobs, drawsSteps }: Batch,
  { solver, early, left, takeNext, buildTablesFor }: Handover,
): AsyncGenerator<Answered[]> {
  const threads = Math.min(jobs, left);
  const aborted = new Int32Array(new SharedArrayBuffer(4));
  const notices = new BroadcastChannel(randomUUID());
  const workerData: WorkerData = { setup, text, count, drawsSteps, aborted, channel: notices.name };
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData,
  });

  // `Promise.race` against one long-lived promise would keep every reply in memory.
  let giveUp = () => {};
  let isStuck = false;
  function onCtrlC(): void {
    Atomics.store(aborted, 0, 1);
    setTimeout(() => {
      isStuck = true;
      giveUp();
    }, STUCK_AFTER_MS).unref();
  }
  process.once('SIGINT', onCtrlC);

  /** In input order, until their answers are handed on. */
  const tasks: { instances: NumberedInstance[]; reply: Promise<TaskReply> }[] = [];
  let [running, ahead] = [0, 0];
  let isOver = false;
  const refused = new Set<string>();

  /** Those whose answers have not been handed on. */
  const awaited = new Map<number, NumberedInstance>();
  notices.onmessage = (event) => {
    const [number, notice] = (event as { data: [number, SolutionNotice] }).data;
    if (awaited.has(number)) early.add(awaited.get(number)!, notice);
  };

  async function run(instances: NumberedInstance[]): Promise<TaskReply> {
    const numbers = instances.map(({ number }) => number);
    const reply: TaskReply = await pool
      .run({ numbers, tables: solver.tables, refused } satisfies Task)
      .catch((error) => {
        throw threadDied(error.message);
      });
    if (!reply.needsTable || aborted[0]) return reply;
    // Only this thread builds tables, so that there is one copy.
    if (!solver.tables.has(reply.needsTable) && !refused.has(reply.needsTable)) {
      if (interruptibly(() => buildTablesFor(instances[reply.answers.length]), { onCtrlC: true })) {
        onCtrlC();
        return reply;
      }
      if (!solver.tables.has(reply.needsTable)) refused.add(reply.needsTable);
    }
    const rest = await run(instances.slice(reply.answers.length));
    return { ...rest, answers: [...reply.answers, ...rest.answers] };
  }

  function addTasks(): void {
    while (!isOver && !aborted[0] && left > 0 && running < 2 * threads && ahead < MOST_AHEAD) {
      const length = Math.min(Math.ceil((TASK_SHARE * left) / threads), LARGEST_TASK);
      const instances = Array.from({ length }, takeNext);
      for (const instance of instances) awaited.set(instance.number, instance);
      left -= instances.length;
      ahead += instances.length;
      running++;
      const reply = run(instances).then((done) => {
        running--;
        if (done.fault === undefined) addTasks();
        return done;
      });
      // A failure is reported when its turn comes, after the answers before it.
      reply.catch(() => {});
      tasks.push({ instances, reply });
    }
  }

  const brokenOff = (instance: NumberedInstance): Answered => {
    const result = solver.brokenOff(instance.problem, 'aborted', 0);
    return [instance, answerOf(solver, instance.problem, undefined, result, drawsSteps)];
  };

  /** Gives nothing if the worker is stuck after Ctrl-C. */
  const unlessStuck = (coming: Promise<TaskReply>) =>
    new Promise<TaskReply | undefined>((resolve, reject) => {
      giveUp = () => resolve(undefined);
      if (isStuck) setImmediate(giveUp);
      coming.then(resolve, reject);
    });

  /** After Ctrl-C, the later instances for which a solution was found. */
  async function* laterSolutions(): AsyncGenerator<Answered[]> {
    for (const { instances, reply } of tasks) {
      if (!instances.some((instance) => early.has(instance))) continue;
      const answers = (await unlessStuck(reply))?.answers ?? [];
      yield instances.flatMap((instance, at) => {
        if (!early.has(instance)) return [];
        return [early.addTo(answers[at] ? [instance, answers[at]] : brokenOff(instance))];
      });
    }
  }

  try {
    for (addTasks(); tasks.length > 0; addTasks()) {
      const { instances, reply: coming } = tasks.shift()!;
      const reply = await unlessStuck(coming);
      const answered = (reply?.answers ?? []).map((answer, at): Answered => [
        instances[at],
        answer,
      ]);
      const endsAborted = () => answered.length > 0 && wasAborted(answered.at(-1)![1]);
      if (reply?.fault === undefined && answered.length < instances.length && !endsAborted()) {
        answered.push(brokenOff(instances[answered.length]));
      }
      for (const { number } of instances) awaited.delete(number);
      yield answered.map((one) => early.addTo(one));
      if (endsAborted()) return yield* laterSolutions();
      if (reply?.fault !== undefined) throw new InputError(reply.fault);
      ahead -= instances.length;
    }
    if (left > 0) yield [brokenOff(takeNext())];
  } finally {
    isOver = true;
    notices.close();
    process.off('SIGINT', onCtrlC);
    await pool.destroy();
  }
}
