import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../entry-points.js';

const namesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

/** The pages whose fences are run, as paths from the root. */
export function manualPages() {
  const files = ['docs', 'docs/guides', 'docs/reference'].flatMap(namesIn);
  return ['README.md', ...files.filter((file) => file.endsWith('.md'))];
}

/** The manual, and the other pages that a reader of the repository meets. */
export function allPages() {
  const readmes = ['packages', 'packages/puzzles', 'packages/tools']
    .flatMap(namesIn)
    .map((folder) => `${folder}/README.md`)
    .filter((file) => existsSync(join(ROOT, file)));
  return [...manualPages(), 'CHANGELOG.md', 'CONTRIBUTING.md', ...readmes];
}
