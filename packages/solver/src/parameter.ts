/** What a user's file exports. */
export type Exports = Readonly<Record<string, unknown>>;

/** The exports of users' files that are already loaded, by the name that each was given. */
export type Files = Readonly<Record<string, Exports>>;

/** Whether a name given for a puzzle, an engine or a heuristic is the path of a file. */
export const isFileName = (name: string): boolean => /\.([cm]?[jt]s|tws)$/i.test(name);

/** Splits `pdb:5-5-5` or `beam.ts:100` at the colon. The drive's colon in `C:\beam.ts` does not count. */
export function splitParameter(text: string): { name: string; parameter?: string } {
  const colons = [...text.matchAll(/:/g)].map(({ index }) => index);
  const afterFile = colons.find((colon) => isFileName(text.slice(0, colon)));
  const at = afterFile ?? (isFileName(text) ? undefined : colons[0]);
  return at === undefined
    ? { name: text }
    : { name: text.slice(0, at), parameter: text.slice(at + 1) };
}

/** The file that an engine's or a heuristic's name stands for, if it stands for one. */
export function fileIn(text: string): string | undefined {
  const { name } = splitParameter(text);
  return isFileName(name) ? name : undefined;
}
