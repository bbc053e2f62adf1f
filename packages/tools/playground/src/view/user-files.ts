// What `statespace playground FILE` hands the page, as the module user-files.js beside it. It is a
// module because the page, whose worker runs code from links, may fetch nothing but its scripts.
import type { Source, Variations } from './setup.js';

export interface UserFiles {
  /** The user's files, bundled, by name. */
  readonly sources: Readonly<Record<string, Source>>;
  /** Each of these three is a name as on the command line, or one of `sources`. */
  readonly puzzle?: string;
  readonly engine?: string;
  readonly heuristic?: string;
  readonly instance?: string;
  readonly pick?: number;
  readonly options?: Variations;
  /** Why the latest save could not be bundled or read. The files are then those from before it. */
  readonly fault?: string;
  /** Present while the files are being watched. It changes with each save. */
  readonly edition?: string;
}

const RETRY_MS = 3000;

export let userFiles: UserFiles = { sources: {} };

async function ask(query: string): Promise<UserFiles | undefined> {
  const { href } = new URL(`user-files.js${query}`, location.href);
  return (await import(/* @vite-ignore */ href)).default;
}

export async function loadUserFiles(): Promise<void> {
  userFiles = (await ask('').catch(() => undefined)) ?? userFiles;
}

const inputOf = ({ instance, options }: UserFiles) => JSON.stringify([instance, options]);

/** The server holds each request until it has a later edition, or for some seconds. */
export async function followSaves(onSave: (hasNewInstances: boolean) => void): Promise<void> {
  for (let asked = 0; userFiles.edition !== undefined; asked++) {
    const later = await ask(`?after=${userFiles.edition}&asked=${asked}`).catch(
      () => new Promise<undefined>((resume) => setTimeout(resume, RETRY_MS)),
    );
    if (!later) continue;
    const hasNewInstances = inputOf(later) !== inputOf(userFiles);
    userFiles = later;
    onSave(hasNewInstances);
  }
}
