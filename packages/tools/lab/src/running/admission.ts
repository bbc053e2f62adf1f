// Whether a result file can take the runs that are planned, and which of its own still count.
import { counted } from '@statespace/text';
import { refusal } from '@statespace/text/advice';
import { differenceAmong, editOf } from '../results/difference.js';
import type { ResultFile } from '../results/result-file.js';
import { current, filesOf, latestRevisions, ownVersionsOf } from '../results/revisions.js';
import { experimentsOf, type Experiment, type RunRecord } from '../results/run.js';
import type { Fingerprints } from './fingerprint.js';
import type { CompareOptions } from './options.js';

export interface Admission {
  readonly kept: readonly RunRecord[];
  /** The revisions to record in new lines. */
  readonly revisions?: Experiment['revisions'];
}

export function admit(
  file: ResultFile,
  planned: readonly Experiment[],
  fingerprints: Fingerprints,
  { rerun, onNote }: CompareOptions,
): Admission {
  const another = (difference: string) =>
    refusal(`${file.name} holds another experiment: ${difference}`, {
      option: 'out',
      note: 'with another file',
    });
  const stages = experimentsOf(file.earlier);
  const difference = differenceAmong([...planned, ...stages]);
  if (difference) throw another(difference);

  const revisions = latestRevisions(stages);
  const standing = current(file.earlier, revisions);
  const edited = new Set<string>();
  for (const run of standing) {
    // The file of a contestant that is not entered now is not loaded, and its runs stand.
    for (const [name, hash] of Object.entries(ownVersionsOf(run))) {
      if ((fingerprints.hashes[name] ?? hash) !== hash) edited.add(name);
    }
    // What a run loaded later is put down to its contestant's own files, if it has any.
    const other = fingerprints.editedAmong(run.otherFiles);
    if (other === undefined) continue;
    if (filesOf(run).length === 0) throw another(`it was ${editOf(other)}`);
    for (const name of filesOf(run)) edited.add(name);
  }
  for (const name of edited) revisions[name] = (revisions[name] ?? 0) + 1;
  const kept = current(standing, revisions);
  const outdated = counted(standing.length - kept.length, 'run');
  if (edited.size > 0 && !rerun) {
    throw refusal(`${file.name} has ${outdated} out of date, ${editOf([...edited].join(' or '))}`, {
      option: 'rerun',
      note: 'to replace those and keep the rest',
    });
  }
  if (edited.size > 0) onNote?.(`replacing ${outdated} of ${[...edited].join(' and ')}`);
  file.accept();
  return { kept, revisions: Object.keys(revisions).length > 0 ? revisions : undefined };
}
