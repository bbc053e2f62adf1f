// Someone who wants only aStar should not pay for the rest of the kit.
import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { install, newProject, pack, run } from './project.js';

const MOST_INSTALLED_BYTES = 1_000_000;
const MOST_BUNDLED_BYTES = 28_000;

const COUNT_TO_TEN = `
const problem = { start: 0, isGoal: (n) => n === 10, moves: () => [1, 3], apply: (n, add) => n + add };
console.log(aStar(problem).cost);
`;

/** Installs the core's own tarball into an empty project, and searches with it. */
export function checkCoreAlone() {
  const project = newProject('core alone');
  install(pack('@statespace/core'), project);
  const imports = "import { aStar } from '@statespace/core';\nimport '@statespace/core/engine';";
  writeFileSync(join(project, 'app.js'), imports + COUNT_TO_TEN);
  assert.equal(run('node app.js', project), '4\n');

  const modules = join(project, 'node_modules');
  const bytes = readdirSync(modules, { recursive: true })
    .map((path) => statSync(join(modules, path)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  console.log(`  ${bytes} bytes installed`);
  assert.ok(bytes < MOST_INSTALLED_BYTES, `the core must stay under ${MOST_INSTALLED_BYTES} bytes`);
}

/** Bundles an app that imports only aStar, in a project that has the whole kit, and runs it. */
export async function checkBundle(project) {
  const contents = `import { aStar } from 'statespace';${COUNT_TO_TEN}`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const [{ text }] = outputFiles;
  const [{ inputs }] = Object.values(metafile.outputs);
  const isNeeded = (path) =>
    /^<stdin>$|\/damerau-levenshtein\/|\/core\/dist\/(?!tables\/)/.test(path);
  const strays = Object.keys(inputs).filter((it) => inputs[it].bytesInOutput > 0 && !isNeeded(it));
  assert.deepEqual(strays, []);
  // Engines may share a file, but each has a title.
  assert.deepEqual(text.match(/\btitle:"[^"]*"/g), ['title:"A*"']);

  const folder = newProject('bundle');
  writeFileSync(join(folder, 'app.js'), text);
  assert.equal(run('node app.js', folder), '4\n');
  const bytes = gzipSync(text).length;
  console.log(`  ${bytes} bytes minified and gzipped`);
  assert.ok(bytes <= MOST_BUNDLED_BYTES, `the bundle must stay within ${MOST_BUNDLED_BYTES} bytes`);
}
