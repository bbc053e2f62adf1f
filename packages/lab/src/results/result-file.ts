import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { InputError } from '@statespace/core';
import { lock } from './lock.js';
import { parseRuns } from './parse-runs.js';
import { firstDifference, usingFile } from './read-runs.js';
import type { Experiment, Run } from './run.js';

/** A result file that is open for one experiment to add to. */
export interface ResultFile {
  /** The runs that it held when it was opened. */
  readonly earlier: readonly Run[];
  append(run: Run): void;
  close(): void;
}

/** Opens or creates the file. One that holds anything else is refused, and left as it is. */
export function openResultFile(file: string, experiment: Experiment): ResultFile {
  const writing = <T>(use: () => T) => usingFile(file, 'write', use);
  if (existsSync(file) && !statSync(file).isFile()) {
    throw new InputError(`cannot keep runs in ${file}: it is not an ordinary file`);
  }
  const release = writing(() => lock(file));
  try {
    const earlier = existsSync(file) ? writing(() => resume(file, experiment)) : [];
    const descriptor = writing(() => openSync(file, 'a'));
    return {
      earlier,
      append: (run) => writing(() => appendFileSync(descriptor, `${JSON.stringify(run)}\n`)),
      close() {
        closeSync(descriptor);
        release();
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

function resume(file: string, experiment: Experiment): Run[] {
  const bytes = readFileSync(file);
  const { runs, intact } = parseRuns(bytes, file);
  const difference = firstDifference(experiment, runs);
  if (difference) {
    throw new InputError(
      `${file} holds another experiment: ${difference}. ` +
        'Choose another --out, or delete the file to start afresh.',
    );
  }
  if (intact < bytes.length) truncateSync(file, intact);
  else if (intact > 0 && bytes.toString('latin1', intact - 1) !== '\n') appendFileSync(file, '\n');
  return runs;
}
