// A report gets passed around, and should not tell where on its author's computer the files lie.
import type { RunRecord } from '../results/run.js';

const LEADS_OUTSIDE = /^(\/|\\|\.\.[\\/]|[a-z]:[\\/]|file:)/i;
/** The folders of a place in a message, as in `/home/me/rules.ts:12`. */
const FOLDERS_OF_PLACE = /(?<=^|[\s(])(?:file:|[a-z]:)?[\\/][^:\n]*[\\/](?=[^\\/:\n]+:\d)/gi;

/** The runs, with each file outside the working folder under its shortest distinct name. */
export function withoutFolders(runs: readonly RunRecord[]): readonly RunRecord[] {
  const files = [...new Set(runs.flatMap(({ experiment }) => Object.keys(experiment.files)))];
  const renamings = files
    .filter((file) => LEADS_OUTSIDE.test(file))
    .sort((a, b) => b.length - a.length)
    .map((file) => [file, shortName(file, files)]);
  const renamed = (text: string) =>
    renamings.reduce((result, [file, name]) => result.split(file).join(name), text);

  // Runs share their experiment, and so do the copies.
  const copies = new Map<object, unknown>();
  function copy(value: unknown): unknown {
    if (typeof value === 'string') return renamed(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (!copies.has(value)) {
      const members = Object.entries(value).map(([key, member]) => [renamed(key), copy(member)]);
      copies.set(value, Object.fromEntries(members));
    }
    return copies.get(value);
  }
  return (renamings.length > 0 ? (copy(runs) as RunRecord[]) : runs).map((run) =>
    run.message ? { ...run, message: run.message.replace(FOLDERS_OF_PLACE, '') } : run,
  );
}

function shortName(file: string, files: readonly string[]): string {
  const ending = (path: string, parts: number) => path.split(/[\\/]/).slice(-parts).join('/');
  const isShared = (parts: number) =>
    files.some((other) => other !== file && ending(other, parts) === ending(file, parts));
  let parts = 1;
  while (parts < file.length && isShared(parts)) parts++;
  return ending(file, parts);
}
