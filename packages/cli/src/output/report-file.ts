// The file that --report names. What is there is replaced only by a whole page, and only if it is one.
import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@statespace/core';
import { replaceFile, tryingTo } from '@statespace/node/tools';

export interface ReportFile {
  save(page: string): void;
}

/** Finds out before a long experiment that its report would have no place, or take another's. */
export function reportFile(
  path: string | undefined,
  inUse: readonly (string | undefined)[],
): ReportFile | undefined {
  if (path === undefined) return undefined;
  const action = `write the report to ${path}`;
  const confirming = (andThen?: () => void) =>
    tryingTo(action, () => {
      const objection = objectionTo(path, inUse);
      if (objection) throw new InputError(`cannot ${action}: ${objection}`);
      andThen?.();
    });
  confirming();
  // A link may by then lead to a file that the experiment has made.
  return { save: (page) => confirming(() => replace(path, page)) };
}

const statOf = (path: string) => fs.statSync(path, { throwIfNoEntry: false });
const realPath = (path: string) => (fs.existsSync(path) ? fs.realpathSync(path) : resolve(path));

function objectionTo(path: string, inUse: readonly (string | undefined)[]): string | undefined {
  if (inUse.some((other) => other !== undefined && realPath(other) === realPath(path))) {
    return 'the runs or the instances are kept there; name another file';
  }
  if (!statOf(dirname(path))?.isDirectory()) return `there is no folder ${dirname(path)}`;
  const existing = statOf(resolve(path));
  if (existing?.isDirectory()) return 'it is a folder; name a file';
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const opening = openingOf(path);
  const isPage = /\.html?$/i.test(path)
    ? !opening.startsWith('{')
    : /^<!doctype html/.test(opening);
  return isPage ? undefined : 'it holds something other than a page; name another file';
}

/** The first characters of ASCII, in any encoding. */
function openingOf(path: string): string {
  const bytes = Buffer.alloc(64);
  const descriptor = fs.openSync(path, 'r');
  fs.readSync(descriptor, bytes);
  fs.closeSync(descriptor);
  return bytes.toString('latin1').replace(/[^ -~]/g, '');
}

/** What a link leads to is replaced, and keeps its permissions. */
export function replace(path: string, page: string): void {
  const existing = statOf(path);
  // A device or a pipe holds nothing to lose, and must not be renamed over.
  if (existing?.isFile() === false) return fs.writeFileSync(path, page);
  replaceFile(realPath(path), (draft) =>
    fs.writeFileSync(draft, page, { mode: existing?.mode, flush: true }),
  );
}
