// The stored form of an experiment. docs/reference/result-files.md describes it, and files that were
// written in it must keep opening: add members freely, but raise FORMAT to change one.
import type { Guarantee, Stats, StopReason } from '@statespace/core';
import { hyphenated } from '@statespace/text';
import { keyOf, type Setting } from './sweep.js';

export const FORMAT = 1;

/** An engine with a heuristic. */
export interface Contestant {
  /** The engine's name, or the path of its file. */
  readonly engine: string;
  /** The heuristic's name or path, or `null` for an engine that ignores heuristics. */
  readonly heuristic: string | null;
}

/**
 * All that decides an experiment's counts. A run holds it as it stood then, with the values that the
 * run had in `options` and `rules`. A summary holds all that it has grown to.
 */
export interface Experiment {
  /** The version of statespace. */
  readonly version: string;
  /** The puzzle's name. */
  readonly puzzle: string;
  /** The puzzle's own options. A long value, such as a map, is replaced by its hash. */
  readonly options: Readonly<Record<string, string | boolean | undefined>>;
  /** Which instances. */
  readonly instances: {
    /** How many there are, in all shards together, for each value of a swept option. */
    readonly count: number;
    /** A hash of their text. */
    readonly hash: string;
    /** The seed, if they were generated. */
    readonly seed?: number;
    /** The depths that were asked for, if any. */
    readonly depth?: string;
    /** Set if some were found by walks from the goal, which is not a uniform sample. */
    readonly walked?: boolean;
    /** The heuristic that proved some of their depths, unless the puzzle vouches for it. */
    readonly provedWith?: string;
    /** The smaller samples that it grew from, oldest first. Their instances keep their places. */
    readonly grownFrom?: readonly Pick<Experiment['instances'], 'count' | 'hash' | 'depth'>[];
  };
  /** Who took part. Their order is only the order of the tables. */
  readonly contestants: readonly Contestant[];
  /** The limits on each run. */
  readonly limits: Readonly<Record<string, number | undefined>>;
  /** The course rules, as typed. */
  readonly rules: Readonly<Record<string, string | undefined>>;
  /** How often each contestant ran on each instance. */
  readonly repeat: number;
  /** Whether every contestant was put on the plain path. */
  readonly plain: boolean;
  /** A hash of each of the user's files, taken together with the local files that it imports. */
  readonly files: Readonly<Record<string, string>>;
  /** How often the runs of an edited file have been replaced. Only its latest revision counts. */
  readonly revisions?: Readonly<Record<string, number>>;
  /** The values of each option or course rule that is swept. */
  readonly sweep?: Readonly<Record<string, readonly string[]>>;
}

/** Where a run took place. It affects times only. */
export interface Machine {
  /** The version of Node. */
  readonly node: string;
  /** The operating system and architecture. */
  readonly system: string;
  /** The processor's model. */
  readonly cpu: string;
  /** How many cores it offered. */
  readonly cores: number;
  /** How many runs went on at once. */
  readonly jobs: number;
}

/**
 * Why a run failed: its code threw an `error`, or `hung`, or exhausted `memory`, or `crashed` its
 * process in another way, or its solution did not `replay`.
 */
export type Fault = 'error' | 'hung' | 'memory' | 'crashed' | 'replay';

/** A large table that a contestant built or loaded. @inline */
export interface TableUsed {
  /** What it is. */
  readonly name: string;
  /** The size of a pattern database, or of another table that goes through the cache. */
  readonly bytes?: number;
  /** The size of a distance table. */
  readonly states?: number;
  /** The milliseconds that building it took, even if that was before the experiment. */
  readonly buildMs?: number;
}

/** How one run ended, and what was measured. */
export interface Measurement {
  /** A search's own status, or `failed` if it gave no result that can be used. */
  readonly status: 'solved' | 'unsolvable' | 'stopped' | 'failed';
  /** Why it stopped or failed. */
  readonly reason?: StopReason | Fault;
  /** What went wrong, if it failed. */
  readonly message?: string;
  /** The names of the solution's moves. */
  readonly moves?: readonly string[];
  /** The solution's cost. */
  readonly cost?: number;
  /** If it stopped: no solution costs less, given an admissible heuristic. */
  readonly lowerBound?: number;
  /** If it stopped: the cheapest solution that it had found. */
  readonly best?: {
    /** Its moves, as text. */
    readonly moves: readonly string[];
    /** The sum of their costs. */
    readonly cost: number;
  };
  /** From an engine that improves on its solutions: the milliseconds and the cost of each. */
  readonly improvements?: readonly (readonly [number, number])[];
  /** Set if moves may cost something other than 1. */
  readonly weighted?: boolean;
  /** What the engine promised of the solution. */
  readonly guarantee?: Guarantee;
  /** The solution costs at most this many times the least, if the engine promised that. */
  readonly costFactor?: number;
  /** The estimate that was too high, if the run's own path disproved its heuristic. */
  readonly warning?: string;
  /** The work done, unless it failed. */
  readonly stats?: Stats;
  /** How the engine ran the problem and its heuristic, as `fastPathOf` tells. */
  readonly path?: 'incremental' | 'cursor' | 'plain';
  /**
   * Pairs of the cost still to go and the estimate (`null` for Infinity), at the start and then at
   * evenly spaced states of the solution.
   */
  readonly estimates?: readonly (readonly [number, number | null])[];
  /** Milliseconds spent on tables and other preparation since the run before. */
  readonly prepareMs?: number;
  /** Milliseconds spent warming up since the run before. */
  readonly warmUpMs?: number;
  /** The search's processor time in milliseconds, on all threads, V8's own among them. */
  readonly cpuMs?: number;
  /** The most memory that the process held in the search, with Node itself and any tables. */
  readonly peakBytes?: number;
  /** The tables that were built or loaded since the run before. */
  readonly tables?: readonly TableUsed[];
  /** A hash of each of the user's files that had been loaded besides those in `experiment.files`. */
  readonly otherFiles?: Readonly<Record<string, string>>;
}

/** One line of a result file: one contestant on one instance, once. */
export interface RunRecord extends Contestant, Measurement {
  /** The version of this format. */
  readonly format: typeof FORMAT;
  /** The instance's name. */
  readonly instance: string;
  /** The instance's place in the experiment, from 0. Unlike its name, it is unique within a size. */
  readonly index: number;
  /** Which repetition this is, from 1. */
  readonly repeat: number;
  /** The instance as `solve` reads it, if the puzzle can print it briefly. */
  readonly text?: string;
  /** The fewest moves that solve it, if that was proved when it was generated. */
  readonly depth?: number;
  /** The experiment that it belongs to. */
  readonly experiment: Experiment;
  /** Where it ran. */
  readonly machine: Machine;
}

/** A run's solution, even if the run was stopped. */
export const solutionOf = (run: RunRecord): RunRecord['best'] =>
  run.status === 'solved' ? { moves: run.moves!, cost: run.cost! } : run.best;

export const settingText = (setting: Setting): string[] =>
  Object.entries(setting).map(([name, value]) => `${hyphenated(name)}=${value}`);

export const labelOf = ({ engine, heuristic, rules = {} }: Contestant & { rules?: Setting }) =>
  [engine, ...(heuristic === null ? [] : [heuristic]), ...settingText(rules)].join(' ');

export const contestantKey = ({ engine, heuristic }: Contestant): string =>
  JSON.stringify([engine, heuristic]);

export function runKey(
  run: Contestant & Pick<RunRecord, 'index' | 'repeat' | 'experiment'>,
): string {
  const { options, rules } = run.experiment;
  return `${run.index} ${run.repeat} ${contestantKey(run)} ${keyOf(options)} ${keyOf(rules)}`;
}

/** The first item of each key, in their order. */
export function distinct<T>(items: readonly T[], keyFor: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyFor(item)).size);
}

/** Each stage and setting of the experiment that these runs were made under. */
export const experimentsOf = (runs: readonly RunRecord[]): Experiment[] =>
  distinct([...new Set(runs.map(({ experiment }) => experiment))], JSON.stringify);
