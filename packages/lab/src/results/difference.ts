import { isDeepStrictEqual } from 'node:util';
import { contestantKey, labelOf, type Experiment } from './run.js';

/** Why the runs of `other` may not be mixed with those of `ours`, or nothing if they may. */
export function differenceBetween(ours: Experiment, other: Experiment): string | undefined {
  const differs = (part: (experiment: Experiment) => unknown) =>
    !isDeepStrictEqual(asStored(part(ours)), asStored(part(other)));

  if (ours.puzzle !== other.puzzle) return `its puzzle is ${other.puzzle}, not ${ours.puzzle}`;
  if (differs(({ contestants }) => contestants.map(contestantKey).sort())) {
    return `its contestants are ${other.contestants.map(labelOf).join(', ')}`;
  }
  const edited = Object.keys({ ...ours.files, ...other.files }).find(
    (file) => ours.files[file] !== other.files[file],
  );
  if (edited) return `it was run with another version of ${edited}, or of a file that it imports`;
  if (differs(({ instances }) => [instances.count, instances.hash])) {
    return `it has other instances: ${JSON.stringify(other.instances)}`;
  }
  for (const name of ['options', 'limits', 'rules', 'repeat', 'plain', 'version'] as const) {
    if (!differs((experiment) => experiment[name])) continue;
    return `it has ${name} ${JSON.stringify(other[name])}, not ${JSON.stringify(ours[name])}`;
  }
  return undefined;
}

/** A member that is `undefined` is the same as one that is absent. */
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
