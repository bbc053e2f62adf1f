// What may differ within an experiment: its contestants, its repeats, how far its instances have
// grown, and whatever it sweeps. Nothing else may.
import { ownVersionsOf, puzzleFilesOf } from './revisions.js';
import type { Experiment, RunRecord } from './run.js';
import { keyOf, only, valueIn } from './sweep.js';

export const editOf = (file: string): string =>
  `run with another version of ${file}, or of a file that it imports`;

/** Why a later one of these does not belong with an earlier one, or nothing if all go together. */
export function differenceAmong(experiments: readonly Experiment[]): string | undefined {
  for (const [at, ours] of experiments.entries()) {
    for (const other of experiments.slice(at + 1)) {
      const difference = differenceBetween(ours, other, experiments);
      if (difference) return difference;
    }
  }
  return undefined;
}

function differenceBetween(ours: Experiment, other: Experiment, all: readonly Experiment[]) {
  if (ours.puzzle !== other.puzzle) return `its puzzle is ${other.puzzle}, not ${ours.puzzle}`;
  const [files, otherFiles] = [ours, other].map(puzzleFilesOf);
  const edited = Object.keys({ ...files, ...otherFiles }).find((f) => files[f] !== otherFiles[f]);
  if (edited) return `it was ${editOf(edited)}`;

  // An option left at its default cannot join a sweep, because its value was not recorded.
  const isFixed = (name: string) =>
    !all.some(({ sweep }) => sweep && Object.hasOwn(sweep, name)) ||
    [ours, other].some((experiment) => valueIn(experiment, name) === undefined);
  const fixed = (part: Experiment['options' | 'limits' | 'plain' | 'version']) =>
    typeof part === 'object' ? keyOf(only<unknown>(part, isFixed)) : part;
  for (const name of ['options', 'limits', 'rules', 'plain', 'version'] as const) {
    if (fixed(ours[name]) === fixed(other[name])) continue;
    return `it has ${name} ${JSON.stringify(other[name])}, not ${JSON.stringify(ours[name])}`;
  }

  const areRelatedBy = (mark: 'hash' | 'depth') =>
    all.some(({ instances }) => {
      const marks = [instances, ...(instances.grownFrom ?? [])].map((stage) => stage[mark]);
      return marks.includes(ours.instances[mark]) && marks.includes(other.instances[mark]);
    });
  const areRelated =
    keyOf(ours.options) === keyOf(other.options)
      ? areRelatedBy('hash')
      : areRelatedBy('depth') && ours.instances.seed === other.instances.seed;
  const { count, seed, depth, hash } = other.instances;
  if (!areRelated) return `it has other instances: ${JSON.stringify({ count, seed, depth, hash })}`;
  return undefined;
}

/** Why these runs do not go together, if they rest on two versions of one file. */
export function versionClashIn(runs: readonly RunRecord[]): string | undefined {
  for (const versionsOf of [ownVersionsOf, (run: RunRecord) => run.otherFiles ?? {}]) {
    const seen = new Map<string, string>();
    for (const [file, hash] of runs.flatMap((run) => Object.entries(versionsOf(run)))) {
      if ((seen.get(file) ?? hash) !== hash) return `it was ${editOf(file)}`;
      seen.set(file, hash);
    }
  }
  return undefined;
}
