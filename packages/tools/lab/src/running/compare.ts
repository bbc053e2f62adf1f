import { ResultFile } from '../results/result-file.js';
import { experimentsOf, FORMAT, runKey, type RunRecord } from '../results/run.js';
import { admit, type Admission } from './admission.js';
import { Interrupted, type Supervision } from './contestant-process.js';
import { setupFor } from './contestants.js';
import { RunQueue, runQueues, type Job } from './run-queue.js';
import { patienceFor, validate, type CompareOptions } from './options.js';
import { planOf, type ExperimentPlan, type Round } from './plan.js';
import { thisMachine } from './provenance.js';

/**
 * Runs each engine with each heuristic on each instance, every contestant in a process of its own.
 * A contestant that throws, hangs or runs out of memory fails its own runs, and the rest go on.
 * It gives all the runs of the experiment that it has, those already in `out` among them.
 *
 * @example
 * ```ts
 * const runs = await compare({
 *   puzzle: import.meta.resolve('statespace/eight-puzzle'),
 *   instances: { count: 100, depth: 20 },
 *   engines: ['a-star'],
 *   heuristics: ['misplaced', 'manhattan', './mine.ts'],
 * });
 * console.log(formatSummary(summarise(runs)));
 * ```
 */
export async function compare(request: CompareOptions): Promise<RunRecord[]> {
  validate(request);
  const stop = new AbortController();
  const interrupt = () => stop.abort(new Interrupted());
  if (request.signal?.aborted) interrupt();
  request.signal?.addEventListener('abort', interrupt);
  const runs = new Map<string, RunRecord>();
  let file: ResultFile | undefined;
  try {
    if (request.out !== undefined) file = ResultFile.open(request.out);
    const { limits = {}, wording, onBuild } = request;
    const supervision: Supervision = {
      patienceMs: patienceFor(limits),
      maxMemoryMb: limits.maxMemoryMb,
      signal: stop.signal,
      wording,
      onBuild,
    };
    const plan = await planOf(request, experimentsOf(file?.earlier ?? []), supervision);
    const planned = plan.rounds.map(({ experiment }) => experiment);
    const admission = file ? admit(file, planned, plan.fingerprints, request) : { kept: [] };
    for (const run of admission.kept) if (!runs.has(runKey(run))) runs.set(runKey(run), run);
    const queues = queuesFor(plan, admission, request, supervision, (run) => {
      file?.append(run);
      runs.set(runKey(run), run);
    });
    await runQueues(queues, request.jobs ?? 1, stop);
    stop.signal.throwIfAborted();
  } catch (error) {
    if (!(error instanceof Interrupted && request.signal?.aborted)) throw error;
  } finally {
    file?.close();
    request.signal?.removeEventListener('abort', interrupt);
  }
  return [...runs.values()];
}

/** A queue for each contestant in each round, of the runs that are still missing. */
function queuesFor(
  { rounds, fingerprints }: ExperimentPlan,
  { kept, revisions }: Admission,
  { shard = [1, 1], jobs = 1, onProgress }: CompareOptions,
  supervision: Supervision,
  keep: (run: RunRecord) => void,
): RunQueue[] {
  const isKept = new Set(kept.map(runKey));
  const machine = thisMachine(jobs);
  let [done, total] = [0, 0];
  const queues = rounds.flatMap((round) => {
    const { setup, instanceSet } = round;
    const experiment = { ...round.experiment, ...(revisions && { revisions }) };
    const all = jobsIn(round, shard);
    return experiment.contestants.map((contestant) => {
      const missing = all.filter(
        (job) => !isKept.has(runKey({ ...contestant, ...job, experiment })),
      );
      total += all.length;
      done += all.length - missing.length;
      const load = { setup: setupFor(setup, contestant), instances: instanceSet.instances };
      return new RunQueue(load, missing, supervision, fingerprints, (job, measurement) => {
        const { instance, ...entry } = instanceSet.entries[job.index];
        const names = { instance, ...contestant, ...job };
        const run: RunRecord = {
          format: FORMAT,
          ...names,
          ...measurement,
          ...entry,
          experiment,
          machine,
        };
        keep(run);
        onProgress?.({ phase: 'running', done: ++done, total, run });
      });
    });
  });
  onProgress?.({ phase: 'running', done, total });
  return queues;
}

/** A shard has all the contestants of its instances, so that a pair is timed on one machine. */
function jobsIn({ instanceSet, experiment }: Round, [part, parts]: readonly number[]): Job[] {
  const indexes = [...instanceSet.entries.keys()].filter((index) => index % parts === part - 1);
  return Array.from({ length: experiment.repeat }, (_, pass) =>
    indexes.map((index) => ({ index, repeat: pass + 1 })),
  ).flat();
}
