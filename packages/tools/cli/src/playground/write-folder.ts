import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '@statespace/node/tools';
import { sealed } from '../output/seal.js';
import { confirmReplaceable, writeFiles } from '../output/write-files.js';

/** Copies the folder that holds `page`, with the user's puzzle as `user-files.js`. */
export function writeFolder(
  page: string,
  userFiles: string,
  folder: string,
  force?: boolean,
): void {
  const source = dirname(page);
  const contentOf = (name: string) => {
    if (name === 'user-files.js') return sealed(userFiles, 'script');
    const bytes = readFileSync(join(source, name));
    // The other files have a hash in their names, so no later version needs to replace them.
    return /\.(html|md)$/.test(name) ? sealed(bytes.toString(), 'html') : bytes;
  };
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(source, name)).isFile())
    .map((name) => ({ path: join(folder, name), content: contentOf(name) }));
  const options = { action: `write the page to ${folder}`, force };
  confirmReplaceable(files, options);
  for (const { path } of files) makeFolder(dirname(path));
  writeFiles(files, options);
}
