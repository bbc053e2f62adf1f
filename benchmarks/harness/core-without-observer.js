import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { BUILD } from './yardstick.js';

const DIST = fileURLToPath(new URL('../../packages/core/dist', import.meta.url));
const TRACE_STATEMENT = /(?<=^ *)this\.(side\.)?(trace\?\.|emitChild).*;$/gm;

/** A copy of the built core whose A* has lost the statements that serve an observer. */
export async function coreWithoutObserver() {
  const copy = `${BUILD}core-without-observer`;
  cpSync(DIST, copy, { recursive: true });
  for (const name of ['priority-queue', 'tree-frontier', 'tree-node']) {
    const file = `${copy}/kit/${name}.js`;
    const code = readFileSync(file, 'utf8');
    const stripped = code.replace(TRACE_STATEMENT, ';');
    if (stripped === code) throw new Error(`${file} has no trace statements to remove.`);
    writeFileSync(file, stripped);
  }
  return import(pathToFileURL(`${copy}/index.js`).href);
}
