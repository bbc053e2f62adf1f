// Reports which lines of source the quick tests reach. The tests run built code, much of it in child
// processes, so Node itself records what runs and c8 maps that back to the source.
//
//   npm run coverage -- [TEST_FILE...]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ROOT } from './entry-points.js';
import { packagesIn } from './packages.js';

const { resolve } = createRequire(import.meta.url);
const TSC = resolve('typescript/bin/tsc');
const C8 = resolve('c8/bin/c8.js');
const VITEST = join(dirname(resolve('vitest/package.json')), 'vitest.mjs');

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
  return status === 0;
}

const REPORT = [
  // A file that no test loads counts as not reached. The page is bundled, so it cannot be measured.
  '--all',
  '--src=packages',
  '--include=packages/**/dist/**/*.js',
  '--exclude=packages/tools/playground/**',
  '--reporter=text',
  '--reporter=html',
];

// What was built from a file that has since been renamed would count as code that no test reaches.
for (const { name, folder } of packagesIn(join(ROOT, 'packages'))) {
  if (name !== 'playground') rmSync(join(folder, 'dist'), { recursive: true, force: true });
}
// The command runs from the compiled files, which have the source maps, and not from its bundle.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --conditions=unbundled`;
if (node(TSC, '--build', '--inlineSourceMap')) {
  node(C8, ...REPORT, process.execPath, VITEST, 'run', '--project=quick', ...process.argv.slice(2));
}
// The source maps must not be shipped.
node(TSC, '--build');
node('scripts/bundle.js');
