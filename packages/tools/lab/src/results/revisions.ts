// Lines are never rewritten, so the runs of a file that was edited stay beside those that replace
// them. Each rerun raises that file's revision, and only runs of the highest revision count.
import { fileIn } from '@statespace/solver';
import { experimentsOf, type Contestant, type Experiment, type RunRecord } from './run.js';
import { only } from './sweep.js';

/** The user's files that a contestant is made of, as they were named. */
export const filesOf = ({ engine, heuristic }: Contestant): string[] =>
  [engine, heuristic ?? ''].flatMap((name) => fileIn(name) ?? []);

/** The hashes of files that belong to no contestant, such as the puzzle's. They affect every run. */
export function puzzleFilesOf({ files, contestants }: Experiment): Record<string, string> {
  const ofContestants = contestants.flatMap(filesOf);
  return only(files, (file) => !ofContestants.includes(file));
}

/** The hashes of the files of a run's own contestant. */
export const ownVersionsOf = (run: RunRecord): Record<string, string> =>
  only(run.experiment.files, (file) => filesOf(run).includes(file));

export function latestRevisions(experiments: readonly Experiment[]): Record<string, number> {
  const all = experiments.flatMap(({ revisions = {} }) => Object.entries(revisions));
  return Object.fromEntries(all.sort(([, a], [, b]) => a - b));
}

/** Those runs of one result file that no rerun has replaced. */
export function current(
  runs: readonly RunRecord[],
  latest = latestRevisions(experimentsOf(runs)),
): RunRecord[] {
  return runs.filter((run) =>
    filesOf(run).every((file) => run.experiment.revisions?.[file] === latest[file]),
  );
}
