import { readFile } from 'node:fs/promises';
import { parse, resolve } from 'node:path';
import { InputError } from '@statespace/core';
import { readTws, type PermutationPuzzle } from '@statespace/permutation';
import { decodeFile } from '../decode-file.js';
import { loadedFile, recordLoaded } from './loaded-files.js';

export async function twsPuzzleIn(path: string): Promise<PermutationPuzzle> {
  try {
    const bytes = await readFile(path);
    recordLoaded(loadedFile(resolve(path), bytes));
    return readTws(await decodeFile(bytes), parse(path).name);
  } catch (error) {
    const { line, message } = error as InputError;
    throw new InputError(`${path}${line === undefined ? '' : `:${line}`}: ${message}`);
  }
}
