// The instances of an experiment, in the forms that its parts need.
import { InputError, type PuzzleOptions, type TableCache } from '@statespace/core';
import type { AnyProblem, LoadedPuzzle } from '@statespace/solver';
import { DEFAULT_SEED, samplerFor, type Generated, type Sample } from '../instances/generate.js';
import { requirePrint } from '../instances/maker.js';
import { instancesIn } from '../instances/read-written.js';
import type { Written } from '../instances/written.js';
import { hashOf } from '../results/hash.js';
import { distinct, type Experiment, type RunRecord } from '../results/run.js';
import type { Instances } from './protocol.js';

type Identity = Experiment['instances'];

export interface InstanceSet {
  /** For each instance to run, the fields that it adds to a run's line. */
  readonly entries: readonly Pick<RunRecord, 'instance' | 'text' | 'depth'>[];
  readonly instances: Instances;
  readonly identity: Identity;
  /** The problems, unless they were generated: then only the first, for all are solvable. */
  readonly problems: readonly AnyProblem[];
}

interface Source {
  readonly puzzle: string;
  readonly options: PuzzleOptions;
  readonly cache?: TableCache;
  onProgress?(made: number): void;
}

/** A longer instance is left out of the result file, to keep its lines short. */
const LONGEST_TEXT = 500;

export async function instanceSetOf(
  loaded: LoadedPuzzle,
  source: Source,
  wanted: Sample | Written | undefined,
  earlier?: Identity,
): Promise<InstanceSet> {
  if (wanted && 'count' in wanted) return generated(loaded, source, wanted, earlier);
  if (wanted === undefined && !loaded.only) {
    throw new InputError('give instances: { count } to generate them, or instances: { text }');
  }
  const { text = '', pick } = wanted ?? {};
  const chosen = instancesIn({ text, pick }, loaded.puzzle, source.options);
  const instances: Instances = { texts: [text], places: chosen.map(({ number }) => [0, number]) };
  return {
    entries: chosen.map(({ name, problem }) => ({
      instance: name,
      text: brief(loaded.puzzle.print?.(problem)),
    })),
    instances,
    identity: { count: chosen.length, hash: hashOf(JSON.stringify(instances)) },
    problems: chosen.map(({ problem }) => problem),
  };
}

async function generated(
  loaded: LoadedPuzzle,
  source: Source,
  sample: Sample,
  earlier: Identity | undefined,
): Promise<InstanceSet> {
  const { count, seed = DEFAULT_SEED } = sample;
  const depth = sample.depth?.toString();
  requirePrint(loaded, source.puzzle);
  const draw = await samplerFor({ ...source, seed });
  const fresh = await draw({ count, depth });
  const grown = earlier?.seed === seed ? await grow(earlier, fresh, depth, draw) : undefined;
  const made = grown?.made.slice(0, count) ?? fresh;
  const texts = made.map(({ text }) => text);
  return {
    entries: made.map(({ text, depth }, at) => ({
      instance: `${at + 1}`,
      text: brief(text),
      depth,
    })),
    instances: { texts, places: texts.map((_, at) => [at, 1]) },
    identity: grown?.identity ?? identityOf(made, seed, depth),
    problems: [instancesIn({ text: texts[0] }, loaded.puzzle, source.options)[0].problem],
  };
}

/**
 * Several depths share a count, so a larger sample has the smaller one's instances in other places.
 * Here they keep their places, and the new ones follow. It gives nothing if `fresh` is no such growth.
 */
async function grow(
  earlier: Identity,
  fresh: readonly Generated[],
  depth: string | undefined,
  draw: (sample: Sample) => Promise<Generated[]>,
): Promise<{ made: Generated[]; identity: Identity } | undefined> {
  const joined = (first: readonly Generated[], then: readonly Generated[]) =>
    distinct([...first, ...then], ({ text }) => text).slice(0, Math.max(first.length, then.length));
  const stages = [...(earlier.grownFrom ?? []), earlier];
  let old: Generated[] = [];
  for (const stage of stages) old = joined(old, await draw(stage));
  if (identityOf(old).hash !== earlier.hash) return undefined;

  const made = joined(old, fresh);
  const asked = new Set(fresh.map(({ text }) => text));
  const isAsAsked = made.slice(0, fresh.length).every(({ text }) => asked.has(text));
  if (depth !== earlier.depth && !isAsAsked) return undefined;
  if (made.length === old.length) return { made, identity: earlier };
  const grownFrom = stages.map(({ count, hash, depth }) => ({ count, hash, depth }));
  return { made, identity: { ...identityOf(made, earlier.seed, depth), grownFrom } };
}

function identityOf(made: readonly Generated[], seed?: number, depth?: string): Identity {
  const provedWith = made.find((instance) => instance.provedWith)?.provedWith;
  return {
    count: made.length,
    hash: hashOf(JSON.stringify(made.map(({ text }) => text))),
    seed,
    ...(depth !== undefined && { depth }),
    ...(made.some(({ walked }) => walked) && { walked: true }),
    ...(provedWith && { provedWith }),
  };
}

const brief = (text: string | undefined) =>
  text && text.length <= LONGEST_TEXT ? text : undefined;
