// Builds the page with Vite, unless it is newer than everything that goes into it.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packagesIn } from '../../../scripts/packages.js';

const root = fileURLToPath(new URL('.', import.meta.url));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The folder itself is listed too, because deleting a file changes nothing else. */
const within = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];

const siblings = packagesIn(join(root, '../..'))
  .filter(({ name }) => !['node', 'lab', 'cli', 'playground'].includes(name))
  .map(({ folder }) => join(folder, 'dist'));
const lists = [
  'lists.js',
  'licenses.js',
  '../cli/src/built-in-puzzles.ts',
  '../../../package.json',
];
const inputs = [
  ...['index.html', 'vite.config.js', '../../../package-lock.json', ...lists].map((name) =>
    join(root, name),
  ),
  ...[...['src', 'public', 'notices'].map((name) => join(root, name)), ...siblings].flatMap(within),
];

const builtAt = changedAt(join(root, 'dist', 'index.html'));
if (inputs.some((input) => changedAt(input) >= builtAt)) {
  const { build } = await import('vite');
  await build({ root, logLevel: 'warn' });
}
