// How every command writes files. It replaces only what it wrote and nobody has changed since, which
// it tells by the file's seal.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@statespace/core';
import { replaceFile, tryingTo } from '@statespace/node/tools';
import { Option } from 'commander';
import { hasIntactSeal } from './seal.js';

export interface OutputFile {
  readonly path: string;
  readonly content: string | Buffer;
}

export interface WriteOptions {
  /** What a refusal says cannot be done, as in `write the quiz to q`. */
  readonly action: string;
  readonly force?: boolean;
  /** The command's own input and results, which not even `force` replaces. */
  readonly inUse?: readonly (string | undefined)[];
}

export const forceOption = (): Option =>
  new Option('--force', 'replace files even if they are your own, or have been edited');

const statOf = (path: string) => fs.statSync(path, { throwIfNoEntry: false });
const realPath = (path: string) => (fs.existsSync(path) ? fs.realpathSync(path) : resolve(path));

/** A file whose content need not be known yet. */
type PlannedFile = Pick<OutputFile, 'path'> & Partial<OutputFile>;

function objectionTo({ path, content }: PlannedFile, { force, inUse = [] }: WriteOptions) {
  if (inUse.some((other) => other !== undefined && realPath(other) === realPath(path))) {
    return 'the runs or the instances are kept there; name another file';
  }
  const existing = statOf(resolve(path));
  if (existing?.isDirectory()) return `${path} is a folder`;
  // A device, a pipe or an empty file holds nothing to lose.
  if (force || !existing?.isFile() || existing.size === 0) return undefined;
  const bytes = fs.readFileSync(path);
  if (hasIntactSeal(bytes) || (content && bytes.equals(Buffer.from(content)))) return undefined;
  return `${path} has been edited, or statespace did not write it; name another place, or add --force to replace it`;
}

/** Throws if writing one of these files would lose somebody's work. */
export function confirmReplaceable(files: readonly PlannedFile[], options: WriteOptions): void {
  tryingTo(options.action, () => {
    for (const file of files) {
      const objection = objectionTo(file, options);
      if (objection) throw new InputError(`cannot ${options.action}: ${objection}`);
    }
  });
}

/** Throws now, before long work, whatever `writeFiles` would throw after it. */
export function confirmWritable(paths: readonly string[], options: WriteOptions): void {
  confirmReplaceable(
    paths.map((path) => ({ path })),
    options,
  );
  tryingTo(options.action, () => {
    const folders = paths.filter((path) => !isDevice(path)).map((path) => dirname(realPath(path)));
    for (const folder of new Set(folders)) {
      // Only trying tells: permissions say nothing of a folder such as /proc.
      const trial = join(folder, `${randomUUID()}.draft`);
      fs.writeFileSync(trial, '');
      fs.rmSync(trial);
    }
  });
}

const isDevice = (path: string) => statOf(path)?.isFile() === false;

/** Writes all of the files, or none. What a link leads to is replaced, and keeps its permissions. */
export function writeFiles(files: readonly OutputFile[], options: WriteOptions): void {
  confirmReplaceable(files, options);
  // The calls nest, so that every draft is whole before the first one takes a file's place.
  const writeFrom = (at: number): void => {
    if (at === files.length) return;
    const { path, content } = files[at];
    if (isDevice(path)) {
      fs.writeFileSync(path, content);
      return writeFrom(at + 1);
    }
    replaceFile(realPath(path), (draft) => {
      fs.writeFileSync(draft, content, { mode: statOf(path)?.mode, flush: true });
      writeFrom(at + 1);
    });
  };
  tryingTo(options.action, () => writeFrom(0));
}
