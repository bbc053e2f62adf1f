// Compiles every package, and bundles the command and the page.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { ROOT } from './entry-points.js';

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

node(createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--build');
node('scripts/bundle.js');
node('packages/tools/playground/build.js');
