// Installs and builds whatever is missing or out of date, so that every npm script works in a fresh
// clone. It may import nothing but Node, because it runs before the install.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

function packagesIn(lockfile) {
  const url = new URL(lockfile, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')).packages : {};
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      optional ||
      !path.startsWith('node_modules/') ||
      (path in installed && installed[path].version === version),
  );
}

function npm(command) {
  // Standard output belongs to the script that runs next. The shell finds npm.cmd on Windows.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// `npm ci` builds too, through the `prepare` script.
npm(isInstalled() ? 'run --silent build' : 'ci --include=dev --no-audit --no-fund');
