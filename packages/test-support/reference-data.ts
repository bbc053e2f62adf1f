import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';

const folder = new URL('../../../shared/data/', import.meta.url);

/** The path of a file of published answers. They belong to their authors, so they are optional. */
export const dataPath = (name: string) => fileURLToPath(new URL(name, folder));

export const readData = (name: string) => readFileSync(dataPath(name), 'utf8');

/** A test that needs those files, and says that it was skipped when they are absent. */
export function dataTest(name: string, body: () => void | Promise<void>) {
  test(name, ({ skip }) => {
    skip(!existsSync(folder), 'the reference data in ../shared/data is absent');
    return body();
  });
}
