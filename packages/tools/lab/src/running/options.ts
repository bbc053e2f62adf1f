import {
  InputError,
  refuseUnknownOptions,
  type CourseRules,
  type Limits,
  type OptionWording,
} from '@statespace/core';
import { RULE_NAMES, type AnyPuzzle } from '@statespace/solver';
import { badOption } from '@statespace/text/advice';
import { SAMPLE_OPTIONS, type GenerateOptions, type Sample } from '../instances/generate.js';
import { WRITTEN_OPTIONS, type Written } from '../instances/written.js';
import type { Experiment, RunRecord } from '../results/run.js';
import { isRule, type Sweep } from '../results/sweep.js';
import { requireWhole } from '../settings.js';

/** How far an experiment has come. */
export interface Progress {
  /** Whether instances are still being made, or runs are being done. */
  readonly phase: 'generating' | 'running';
  /** How many of them are done, counting runs that were already in the result file. */
  readonly done: number;
  /** How many there are in all. */
  readonly total: number;
  /** The run that has just ended, if one has. */
  readonly run?: RunRecord;
}

/** What {@link compare} takes. */
export interface CompareOptions extends Pick<GenerateOptions, 'puzzle' | 'options' | 'cache'> {
  /** Instances to generate, or to read. A file that exports a bare `SearchProblem` needs none. */
  readonly instances?: Sample | Written;
  /** Engines, by name or file. The default is the puzzle's best optimal one. */
  readonly engines?: readonly string[];
  /** Heuristics, by name or file. The default is the puzzle's best one. */
  readonly heuristics?: readonly string[];
  /** The limits on each run. */
  readonly limits?: Omit<Limits, 'signal'> & {
    /** The heap of each contestant's process, in MiB. The default is that of this process. */
    readonly maxMemoryMb?: number;
    /** How long users' code may go without returning. The default is 20 s, or more than `timeoutMs`. */
    readonly patienceMs?: number;
  };
  /** The course rules. */
  readonly rules?: Omit<CourseRules<unknown>, 'moveOrder'> & {
    /** As on the command line: `udlr`, or `up,down`. */
    readonly moveOrder?: string;
  };
  /**
   * Repeats the experiment at each value of `ties`, `goalTest`, `duplicates` or an option that the
   * puzzle marks as `sweepable`, as in `{ size: ['10', '12'] }`. `count` is then for each size.
   */
  readonly sweep?: Experiment['sweep'];
  /** How often each contestant runs on each instance. The default is 1. */
  readonly repeat?: number;
  /** Sets aside any cursor, so that built-in and users' heuristics take the same path. */
  readonly plain?: boolean;
  /** How many runs go on at once. The default is 1, which disturbs times least. */
  readonly jobs?: number;
  /**
   * A file to append each run to. Runs that are already in it are not done again. It takes more
   * contestants, more instances of the same seed, more repeats and more values of a sweep.
   */
  readonly out?: string;
  /** Replaces those runs in `out` whose engine's or heuristic's file has been edited since. */
  readonly rerun?: boolean;
  /** `[2, 8]` does only the second of every eight instances. */
  readonly shard?: readonly [part: number, of: number];
  /** Ends the experiment early. The runs that had ended are kept, and returned. */
  readonly signal?: AbortSignal;
  /** Hears as the runs begin, and after each instance made and each run. */
  onProgress?(progress: Progress): void;
  /** Hears what the user should know before the figures come. */
  onNote?(note: string): void;
  /** Hears, from 0 to 1, how far a contestant has come in building a large table. */
  onBuild?(table: string, done: number): void;
  /** How a failed run's message names an option that it recommends, for example as a flag. */
  readonly wording?: OptionWording;
}

const PATIENCE_MS = 20_000;
/** Longer than a solver needs to break off a search that is stuck past its time limit. */
const PATIENCE_AFTER_TIMEOUT_MS = 5_000;
const MOST_REPEATS = 10_000;

const OPTIONS =
  'puzzle options cache instances engines heuristics limits rules sweep repeat plain jobs out rerun shard signal onProgress onNote onBuild wording'.split(
    ' ',
  );
const LIMITS = ['maxNodes', 'maxStored', 'timeoutMs', 'maxMemoryMb', 'patienceMs'];
const RULES = ['moveOrder', ...RULE_NAMES];

export function validate(request: CompareOptions) {
  refuseUnknownOptions(request, OPTIONS);
  const { repeat = 1, jobs = 1, shard = [1, 1], limits = {}, rules = {}, instances = {} } = request;
  refuseUnknownOptions(limits, LIMITS);
  refuseUnknownOptions(rules, RULES);
  refuseUnknownOptions(instances, [...SAMPLE_OPTIONS, ...WRITTEN_OPTIONS]);
  refuseUnknownOptions(instances, 'count' in instances ? SAMPLE_OPTIONS : WRITTEN_OPTIONS);
  requireWhole('repeat', repeat, 1, MOST_REPEATS);
  requireWhole('jobs', jobs, 1);
  requireWhole('the number of shards', shard[1], 1);
  requireWhole('the shard', shard[0], 1, shard[1]);
  requireWhole('maxMemoryMb', limits.maxMemoryMb ?? 32, 32);
  if (!((limits.patienceMs ?? 1000) >= 1000)) {
    throw new InputError('the patience must be a second or more');
  }
}

/** What a request sweeps, with each value once. */
export function sweepIn({ sweep = {}, instances }: CompareOptions, puzzle: AnyPuzzle): Sweep {
  const valuesOf = ([field, values]: [string, readonly string[]]) => {
    if (!isRule(field) && !puzzle.options?.[field]?.sweepable) {
      throw badOption(field, `${puzzle.name} does not mark it as sweepable, so it takes one value`);
    }
    if (!isRule(field) && !(instances && 'count' in instances)) {
      throw new InputError('several values need instances of their own', undefined, {
        field,
        remedies: [{ option: 'count', value: '20', note: 'to make them' }],
      });
    }
    if (!Array.isArray(values) || values.length === 0 || values.includes('')) {
      throw badOption(field, 'give a list of values, with none empty');
    }
    return [field, [...new Set(values.map(String))]];
  };
  return Object.fromEntries(Object.entries(sweep).map(valuesOf));
}

export const patienceFor = ({ patienceMs, timeoutMs = 0 }: CompareOptions['limits'] & {}): number =>
  patienceMs ?? Math.max(PATIENCE_MS, timeoutMs + PATIENCE_AFTER_TIMEOUT_MS);
