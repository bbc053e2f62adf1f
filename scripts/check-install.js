// Installs the package in each way that the README offers, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { ROOT } from './entry-points.js';
import { checkFreeOfNode, checkGame } from './install/browser-checks.js';
import { checkCommand } from './install/command-checks.js';
import { checkImports, checkTypes, declarationsIn } from './install/library-checks.js';
import { install, newFolder, newProject, pack, run } from './install/project.js';
import { checkBundle, checkCoreAlone } from './install/weight-checks.js';

async function step(name, work) {
  const began = performance.now();
  const result = await work();
  console.log(`ok  ${name} (${Math.round((performance.now() - began) / 1000)} s)`);
  return result;
}

async function lint(tarball) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
}

async function checkProject(name, source) {
  const project = newProject(name);
  const modules = join(project, 'node_modules');
  await step(`${name}: installs`, () => install(source, project));
  await step(`${name}: the command`, () =>
    checkCommand(project, join(modules, '.bin'), join(modules, 'statespace')),
  );
  await step(`${name}: imports, with one core`, () => checkImports(project));
  return project;
}

/**
 * npm bundles whatever a bundled package depends on, and esbuild's binary suits one platform. So the
 * packages list it under devDependencies, and the root's own dependency brings the right binary.
 */
function checkPortable(tarball) {
  const bundled = run(`tar -tzf "${basename(tarball)}"`, join(tarball, '..'));
  const native = bundled.match(/^.*(@esbuild\/.*|\.node)$/gm);
  assert.equal(native, null, `${native}: only the root may depend on a native package`);
}

async function checkGlobal(name, source) {
  const prefix = newFolder(`${name} prefix`);
  const cwd = newFolder('elsewhere');
  install(source, cwd, `--global --prefix "${prefix}"`);
  const [bin, lib] = existsSync(join(prefix, 'bin')) ? ['bin', 'lib'] : ['', ''];
  await checkCommand(cwd, join(prefix, bin), join(prefix, lib, 'node_modules', 'statespace'));
}

/** A repository of the files as they are now, committed or not. */
function repository() {
  const folder = newFolder('repository');
  const filter = (path) => !['node_modules', '.git'].includes(basename(path));
  cpSync(ROOT, folder, { recursive: true, filter });
  const settings = '-c user.name=check -c user.email=check@localhost -c commit.gpgsign=false';
  run(`git init -q && git add -A && git ${settings} commit -qm check`, folder);
  return `git+${pathToFileURL(folder)}`;
}

/** Each gets a clone of its own, since each must install and build by itself. */
function checkFreshClones() {
  const scripts = { start: 'moves: BCABCCB', 'test -- packages/puzzles/magic-square': 'passed' };
  for (const [script, sign] of Object.entries(scripts)) {
    const clone = newFolder(`clone for ${script.split(' ')[0]}`);
    run(`git clone -q "${newFolder('repository')}" .`, clone);
    assert.match(run(`npm ${script}`, clone), new RegExp(sign));
  }
}

await step('the core installs alone, and is light', checkCoreAlone);
const tarball = await step('npm pack', pack);
await step('publint', () => lint(tarball));
await step('the tarball suits any platform', () => checkPortable(tarball));
const project = await checkProject('tarball', tarball);
await step('tarball: types', () => checkTypes(project));
await step('an app that imports aStar carries nothing else', () => checkBundle(project));
await step('the core and the puzzles need no Node', () => checkFreeOfNode(project));
await step('a game gets hints from a Web Worker', () => checkGame(project));
await step('tarball with -g', () => checkGlobal('tarball', tarball));
const url = repository();
const fromGit = await checkProject('git', url);
// The same declarations need no second run of the compiler.
const isSame = isDeepStrictEqual(declarationsIn(fromGit), declarationsIn(project));
await step('git: types', () => isSame || checkTypes(fromGit));
await step('git with -g', () => checkGlobal('git', url));
await step('npm start and npm test in a fresh clone', checkFreshClones);
