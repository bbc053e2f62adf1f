// The file that --report names.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '@statespace/core';
import { sealed } from './seal.js';
import { confirmWritable, writeFiles, type WriteOptions } from './write-files.js';

export interface ReportFile {
  save(page: string): void;
}

/** Throws before a long experiment if its report could not be written, or would replace a file. */
export function reportFile(
  { report: path, force }: { report?: string; force?: boolean },
  inUse: WriteOptions['inUse'],
): ReportFile | undefined {
  if (path === undefined) return undefined;
  const options = { action: `write the report to ${path}`, force, inUse };
  if (!existsSync(dirname(path))) {
    throw new InputError(`cannot ${options.action}: there is no folder ${dirname(path)}`);
  }
  confirmWritable([path], options);
  return { save: (page) => writeFiles([{ path, content: sealed(page, 'html') }], options) };
}
