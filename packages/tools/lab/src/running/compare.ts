import { ResultFile } from '../results/result-file.js';
import { experimentsOf, FORMAT, runKey, type Run } from '../results/run.js';
import { admit, type Admission } from './admission.js';
import { Interrupted, type Host, type Track } from './contestant-process.js';
import { setupFor } from './entrants.js';
import { Heat, runHeats, type Job } from './heat.js';
import { patienceFor, validate, type CompareOptions } from './options.js';
import { planOf, type Plan, type Round } from './plan.js';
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
export function compare(request: CompareOptions): Promise<Run[]> {
  return conduct(request);
}

export async function conduct(request: CompareOptions, host?: Host): Promise<Run[]> {
  validate(request);
  const stop = new AbortController();
  const interrupt = () => stop.abort(new Interrupted());
  if (request.signal?.aborted) interrupt();
  request.signal?.addEventListener('abort', interrupt);
  const runs = new Map<string, Run>();
  let file: ResultFile | undefined;
  try {
    if (request.out !== undefined) file = ResultFile.open(request.out);
    const { limits = {} } = request;
    const confines = { patienceMs: patienceFor(limits), maxMemoryMb: limits.maxMemoryMb };
    const track: Track = { ...confines, ...host, signal: stop.signal };
    const plan = await planOf(request, experimentsOf(file?.earlier ?? []), track);
    const planned = plan.rounds.map(({ experiment }) => experiment);
    const admission = file ? admit(file, planned, plan.fingerprints, request) : { kept: [] };
    for (const run of admission.kept) if (!runs.has(runKey(run))) runs.set(runKey(run), run);
    const heats = heatsFor(plan, admission, request, track, (run) => {
      file?.append(run);
      runs.set(runKey(run), run);
    });
    await runHeats(heats, request.jobs ?? 1, stop);
    stop.signal.throwIfAborted();
  } catch (error) {
    if (!(error instanceof Interrupted && request.signal?.aborted)) throw error;
  } finally {
    file?.close();
    request.signal?.removeEventListener('abort', interrupt);
  }
  return [...runs.values()];
}

/** A heat for each contestant in each round, of the runs that are still missing. */
function heatsFor(
  { rounds, fingerprints }: Plan,
  { kept, revisions }: Admission,
  { shard = [1, 1], jobs = 1, onProgress }: CompareOptions,
  track: Track,
  keep: (run: Run) => void,
): Heat[] {
  const isKept = new Set(kept.map(runKey));
  const machine = thisMachine(jobs);
  let [done, total] = [0, 0];
  const heats = rounds.flatMap((round) => {
    const { setup, roster } = round;
    const experiment = { ...round.experiment, ...(revisions && { revisions }) };
    const all = jobsIn(round, shard);
    return experiment.contestants.map((contestant) => {
      const missing = all.filter(
        (job) => !isKept.has(runKey({ ...contestant, ...job, experiment })),
      );
      total += all.length;
      done += all.length - missing.length;
      const load = { setup: setupFor(setup, contestant), instances: roster.instances };
      return new Heat(load, missing, track, fingerprints, (job, measurement) => {
        const { instance, ...entry } = roster.entries[job.index];
        const names = { instance, ...contestant, ...job };
        const run: Run = {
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
  return heats;
}

/** A shard has all the contestants of its instances, so that a pair is timed on one machine. */
function jobsIn({ roster, experiment }: Round, [part, parts]: readonly number[]): Job[] {
  const indexes = [...roster.entries.keys()].filter((index) => index % parts === part - 1);
  return Array.from({ length: experiment.repeat }, (_, pass) =>
    indexes.map((index) => ({ index, repeat: pass + 1 })),
  ).flat();
}
