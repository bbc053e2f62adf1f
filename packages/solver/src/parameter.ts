/** What a user's file exports. */
export type Exports = Readonly<Record<string, unknown>>;

/** The exports of users' files that are already loaded, by the name that each was given. */
export type Files = Readonly<Record<string, Exports>>;

/** Whether a name given for a puzzle, an engine or a heuristic is the path of a file. */
export const isFileName = (name: string): boolean => /\.([cm]?[jt]s|tws)$/i.test(name);

export const isPython = (name: string): boolean => /\.py$/i.test(name);

const isLoadable = (name: string): boolean => isFileName(name) || isPython(name);

/** A file in any other language has, after its colon, the command that runs it: `h.rb:ruby {}`. */
const WITH_COMMAND = /^((?:[a-z]:[\\/])?[^:]+):(.*\{\}.*)$/is;

/** The command in such a name. What follows a file that needs none is an ordinary parameter. */
export function commandIn(text: string): string | undefined {
  const [, name, command] = WITH_COMMAND.exec(text) ?? [];
  return name && !isLoadable(name) ? command : undefined;
}

/** Whether a heuristic's name stands for a file that runs in a process of its own. */
export const isForeign = (text: string): boolean =>
  commandIn(text) !== undefined || isPython(splitParameter(text).name);

/** Splits `pdb:5-5-5` or `beam.ts:100` at the colon. The drive's colon in `C:\beam.ts` does not count. */
export function splitParameter(text: string): { name: string; parameter?: string } {
  const command = commandIn(text);
  if (command) return { name: text.slice(0, -command.length - 1), parameter: command };
  const colons = [...text.matchAll(/:/g)].map(({ index }) => index);
  const afterFile = colons.find((colon) => isLoadable(text.slice(0, colon)));
  const at = afterFile ?? (isLoadable(text) ? undefined : colons[0]);
  return at === undefined
    ? { name: text }
    : { name: text.slice(0, at), parameter: text.slice(at + 1) };
}

/** The file that an engine's or a heuristic's name stands for, if it stands for one. */
export function fileIn(text: string): string | undefined {
  const { name } = splitParameter(text);
  return isLoadable(name) || commandIn(text) ? name : undefined;
}
