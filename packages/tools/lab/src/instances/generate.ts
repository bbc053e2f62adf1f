import {
  InputError,
  refuseUnknownOptions,
  type PuzzleOptions,
  type TableCache,
} from '@statespace/core';
import type { AnyProblem, AnyPuzzle } from '@statespace/solver';
import { counted } from '@statespace/text';
import { refusal } from '@statespace/text/advice';
import { loadSubject, refuseUnknownPuzzleOptions, requireWhole } from '../settings.js';
import { atRandom, byWalking, fromLayer } from './draws.js';
import { FixedEndLayers } from './fixed-end.js';
import type { Layers } from './layers.js';
import { OtherStarts } from './other-starts.js';
import { Maker, requirePrint } from './maker.js';
import { Prover } from './prove-depth.js';
import { quotasFor } from './quotas.js';
import { randomFor } from './random.js';
import { instancesIn } from './read-written.js';
import { WRITTEN_OPTIONS, type Written } from './written.js';

/** Which instances to make. */
export interface Sample {
  /** How many, in all. */
  readonly count: number;
  /**
   * The fewest moves that solve them: `20`, `'6..28'`, `'6..28:2'` or `'10,20'`. Several depths
   * share `count` evenly. Left out, instances are uniformly random among the solvable ones.
   */
  readonly depth?: number | string;
  /** The same seed gives the same instances everywhere. The default is 1. */
  readonly seed?: number;
}

/** What {@link generate} takes. */
export interface GenerateOptions extends Sample {
  /** The path of a puzzle's file, or `import.meta.resolve('statespace/eight-puzzle')`. */
  readonly puzzle: string;
  /** The puzzle's own options, such as `{ size: '4x4' }`. */
  readonly options?: PuzzleOptions;
  /**
   * For a puzzle with no `random`: one instance, whose other starts are the instances to be made.
   * The default is the solved instance, or the problem that the file exports.
   */
  readonly from?: Written;
  /** Where the search that proves a depth keeps its large tables. The default is on disk. */
  readonly cache?: TableCache;
  /** Hears of each instance as it is made, and every second while one is long in the making. */
  onProgress?(made: number): void;
}

/** An instance that {@link generate} made. */
export interface Generated {
  /** One line that the puzzle's `parse` reads. Of a puzzle with no `print`, it is the start, drawn. */
  readonly text: string;
  /** The fewest moves that solve it, if a depth was asked for. */
  readonly depth?: number;
  /** Set if it was found by a walk, and so is not a uniform pick among those of its depth. */
  readonly walked?: boolean;
  /** The heuristic that proved its depth, if the puzzle's `recommend` does not vouch for it. */
  readonly provedWith?: string;
}

export const SAMPLE_OPTIONS = ['count', 'depth', 'seed'];
export const DEFAULT_SEED = 1;
const MOST_INSTANCES = 1_000_000;
const MOST_MISSED_DRAWS = 5_000;
const QUIET_MS = 1_000;

/**
 * Makes distinct solvable instances, shallowest first. Depths are proved by search. It throws an
 * `InputError` if there are not enough.
 *
 * @example
 * ```ts
 * const puzzle = import.meta.resolve('statespace/eight-puzzle');
 * const instances = await generate({ puzzle, count: 100, depth: 20, seed: 1 });
 * ```
 */
export async function generate(request: GenerateOptions): Promise<Generated[]> {
  refuseUnknownOptions(request, [
    ...SAMPLE_OPTIONS,
    'puzzle',
    'options',
    'from',
    'cache',
    'onProgress',
  ]);
  if (request.from) refuseUnknownOptions(request.from, WRITTEN_OPTIONS);
  return (await samplerFor(request))(request);
}

/** Draws any number of samples of one seed, and does once the work that they share. */
export async function samplerFor(request: Omit<GenerateOptions, 'count' | 'depth'>) {
  const { seed = DEFAULT_SEED, options = {} } = request;
  requireWhole('seed', seed, 0);
  const loaded = await loadSubject(request.puzzle);
  const { puzzle } = loaded;
  refuseUnknownPuzzleOptions(loaded, options);
  let [done, heardAt] = [0, performance.now()];
  const tell = () => {
    heardAt = performance.now();
    request.onProgress?.(done);
  };
  const reportAlive = () => void (performance.now() > heardAt + QUIET_MS && tell());
  const given = request.from && originIn(request.from, puzzle, options);
  const maker = new Maker(request.puzzle, puzzle, options, reportAlive, given);

  let prover: Prover | undefined;
  let layers: Layers | undefined;
  async function ofDepths(quotas: Map<number, number>) {
    prover ??= await Prover.of(maker, request.cache);
    layers ??= FixedEndLayers.of(maker) ?? otherStartsOf(maker, prover);
    return layers ? fromLayers(layers, quotas, prover, seed) : sifted(maker, quotas, prover, seed);
  }

  return async ({ count, depth }: Omit<Sample, 'seed'>): Promise<Generated[]> => {
    requireWhole('count', count, 1, MOST_INSTANCES);
    if (depth === undefined || puzzle.random) requirePrint(loaded, request.puzzle);
    const source =
      depth === undefined ? anyDepth(maker, seed) : await ofDepths(quotasFor(String(depth), count));
    const made: Generated[] = [];
    for (const instance of source) {
      if (made.push(instance) > done) done = made.length;
      tell();
      if (made.length === count) return made.sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
    }
    throw refusal(
      `${puzzle.name} gave only ${counted(made.length, 'different instance')}, not ${count}`,
      {
        option: 'count',
        value: String(made.length),
      },
    );
  };
}

function originIn(from: Written, puzzle: AnyPuzzle, options: PuzzleOptions): AnyProblem {
  if (puzzle.random) {
    throw new InputError(`${puzzle.name} makes instances of its own, so leave out the instance`);
  }
  const [{ problem }, ...more] = instancesIn(from, puzzle, options);
  if (more.length === 0) return problem;
  throw refusal(`there are ${more.length + 1} instances to start from`, {
    option: 'pick',
    value: '1',
  });
}

function otherStartsOf(maker: Maker, prover: Prover): OtherStarts | undefined {
  if (maker.puzzle.random) return undefined;
  const origin = maker.origin();
  if (origin) return new OtherStarts(maker, origin, prover);
  throw new InputError(
    `${maker.puzzle.name} has no random and no solved; give an instance, whose other starts will be drawn`,
  );
}

function* anyDepth(maker: Maker, seed: number): Generator<Generated> {
  for (const text of atRandom(maker, randomFor(seed, 'any depth'))) yield { text };
}

function* fromLayers(layers: Layers, quotas: Map<number, number>, prover: Prover, seed: number) {
  for (const [depth, wanted] of quotas) {
    const size = layers.sizeOf(depth);
    if (size === 0) {
      throw new InputError(`no instance has depth ${depth}; the deepest have ${layers.deepest}`);
    }
    if (size !== undefined && size < wanted) throw tooFew('there are', size, depth, wanted);
  }
  for (const [depth, wanted] of quotas) {
    const size = layers.sizeOf(depth);
    const random = randomFor(seed, `depth ${depth}`);
    // Only a puzzle with a fixed end has layers that are too far out to list.
    const walked = size === undefined;
    let found = 0;
    for (const text of walked
      ? byWalking(layers as FixedEndLayers, depth, prover, random)
      : fromLayer(layers, depth, size, random)) {
      yield { text, depth, ...(walked && { walked, ...trustOf(prover) }) };
      if (++found === wanted) break;
    }
    if (found < wanted) throw tooFew('random walks found', found, depth, wanted);
  }
}

/** For a puzzle with neither end fixed: solves random instances, and keeps those that fit. */
function* sifted(maker: Maker, quotas: Map<number, number>, prover: Prover, seed: number) {
  const missing = new Map(quotas);
  let misses = 0;
  for (const { text } of anyDepth(maker, seed)) {
    const depth = prover.depthOf(text);
    if (missing.get(depth)) {
      missing.set(depth, missing.get(depth)! - 1);
      misses = 0;
      yield { text, depth, ...trustOf(prover) };
    } else if (++misses === MOST_MISSED_DRAWS) break;
  }
  const [depth, left] = [...missing].find(([, left]) => left > 0)!;
  throw tooFew('random draws found', quotas.get(depth)! - left, depth, quotas.get(depth)!);
}

const trustOf = ({ trusted }: Prover) => trusted !== undefined && { provedWith: trusted };

function tooFew(how: string, found: number, depth: number, wanted: number): InputError {
  return refusal(
    `too few instances of depth ${depth}: ${how} only ${found}, and that depth needs ${wanted}`,
    { option: 'count', note: 'to ask for fewer' },
    { option: 'depth', note: 'to ask for others' },
  );
}
