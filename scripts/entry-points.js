import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Each module that a program can import, as the root's `exports` lists them. */
export const entryPoints = Object.entries(manifest.exports)
  .filter(([path]) => path !== './package.json')
  .map(([path, file]) => ({
    specifier: `statespace${path.slice(1)}`,
    needsNode: ['./node', './lab'].includes(path),
    source: join(ROOT, file.replace(/dist\/(.+)js$/, 'src/$1ts')),
    code: join(ROOT, file),
    types: join(ROOT, file.replace(/js$/, 'd.ts')),
  }));
