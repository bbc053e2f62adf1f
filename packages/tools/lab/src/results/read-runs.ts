import { readFileSync } from 'node:fs';
import { InputError } from '@statespace/core';
import { tryingTo } from '@statespace/node/tools';
import { differenceAmong, versionClashIn } from './difference.js';
import { parseRuns } from './parse-runs.js';
import { current } from './revisions.js';
import { distinct, experimentsOf, runKey, type RunRecord } from './run.js';

/**
 * Reads and merges the result files of one experiment, such as its shards. A run that is in several
 * files counts once. A torn last line is skipped, and so are runs that a rerun has replaced. It
 * throws an `InputError` if the files belong to different experiments.
 */
export function readRuns(files: readonly string[]): RunRecord[] {
  const runsOfEach = files.map((file) => {
    const bytes = tryingTo(`read ${file}`, () => readFileSync(file));
    return current(parseRuns(bytes, file).runs);
  });
  const runs = runsOfEach.flat();
  if (runs.length === 0) throw new InputError(`there are no runs in ${files.join(', ')}`);
  if (!differenceIn(runs)) return distinct(runs, runKey);

  const upTo = (last: number) => differenceIn(runsOfEach.slice(0, last + 1).flat());
  const first = runsOfEach.findIndex((ofFile) => ofFile.length > 0);
  const odd = files.findIndex((_, at) => upTo(at));
  throw new InputError(
    `${files[odd]} holds another experiment than ${files[first]} begins with: ${upTo(odd)}. ` +
      'Report on them one at a time.',
  );
}

const differenceIn = (runs: readonly RunRecord[]) =>
  differenceAmong(experimentsOf(runs)) ?? versionClashIn(runs);
