// Makes what a user has: a folder outside the checkout, with statespace installed in it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ROOT } from '../entry-points.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'statespace-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

/** What `npm run` adds would lead back into the checkout, and hide a missing dependency. */
export function environment(...binFolders) {
  const env = { STATESPACE_CACHE: join(scratch, 'cache'), NO_COLOR: '1', STATESPACE_QUIET: '1' };
  for (const [name, value] of Object.entries(process.env)) {
    if (name.toUpperCase() === 'PATH') {
      const outside = value.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
      env[name] = [...binFolders, dirname(process.execPath), ...outside].join(delimiter);
    } else if (!/^(npm_(config_(\w+_)?prefix|package_|lifecycle_)|FORCE_COLOR)/.test(name)) {
      env[name] ??= value;
    }
  }
  return env;
}

/** Gives a command's standard output, or throws. The shell finds `.cmd` files on Windows. */
export function run(command, cwd, env = environment()) {
  const options = { cwd, env, shell: true, encoding: 'utf8', input: '', timeout: 900_000 };
  const { status, stdout, stderr, error } = spawnSync(command, options);
  if (status === 0) return stdout;
  throw new Error(`${command} failed in ${cwd}\n${error ?? ''}${stdout}${stderr}`);
}

export function newFolder(name) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function newProject(name) {
  const folder = newFolder(name);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  return folder;
}

/** The tarball of the whole kit, or of one workspace, as it was last built. */
export function pack(workspace) {
  const folder = newFolder(join('packed', workspace ?? 'statespace'));
  const which = workspace ? `--workspace ${workspace}` : '';
  run(`npm pack ${which} --ignore-scripts --silent --pack-destination "${folder}"`, ROOT);
  return join(folder, readdirSync(folder)[0]);
}

export function install(source, cwd, flags = '') {
  // Since version 12, npm installs from git only when told that it may.
  const consent = source.startsWith('git+') ? '--allow-git=root' : '';
  run(`npm install --prefer-offline --no-audit --no-fund ${consent} ${flags} "${source}"`, cwd);
}
