import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { folderWith, ROOT, statespace } from '../../../test-support/command.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const packageOf = (path: string) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1];
const GRANT = /Permission (is hereby granted|to use)|Redistribution and use|Apache License/i;

function exportedLicenses() {
  const cwd = folderWith();
  expect(statespace(['playground', '--out', 'site'], { cwd }).status).toBe(0);
  const sections = read(cwd, 'site', 'licenses.md').split(/^## (?=\S+ - \d)/m);
  return new Map(sections.map((section) => [section.split(' ')[0], section]));
}

/** The packages that another bundler puts into the page and its workers. */
async function bundledPackages() {
  const { metafile } = await build({
    absWorkingDir: join(ROOT, 'packages/tools/playground'),
    entryPoints: ['src/main.tsx', 'src/worker/worker.ts', 'src/graph-map/layout-worker.ts'],
    external: ['virtual:*', 'node:*', '*?worker', '*?worker&inline'],
    loader: { '.woff2': 'dataurl', '.svg': 'empty' },
    bundle: true,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return [...new Set(used.flatMap(([path]) => packageOf(path) ?? []))];
}

test('an exported site has the licence of all that it bundles, workers and fonts too', async () => {
  const licenses = exportedLicenses();
  const named = ['sucrase', 'acorn', '@viz-js/viz', '@fontsource-variable/inter'];
  const expected = [...named, ...(await bundledPackages()), ...licenses.keys()];
  expect(expected.filter((name) => !GRANT.test(licenses.get(name) ?? ''))).toEqual([]);
  expect(licenses.get('@fontsource-variable/inter')).toContain('SIL OPEN FONT LICENSE');
});

test('it has the licences of what Viz.js says that it contains', () => {
  const banner = /object code form:\n([^]*?)\*\//.exec(
    read(ROOT, 'node_modules/@viz-js/viz/dist/viz.js'),
  )!;
  const section = exportedLicenses().get('@viz-js/viz');
  for (const name of banner[1].match(/^\S+/gm)!) expect(section).toMatch(RegExp(`### .*${name}`));
  expect(section).toContain('Eclipse Public License - v 2.0');
});

test('the tarball has a licence for each package in it', () => {
  const listing = execSync('npm pack --dry-run --ignore-scripts --json', { cwd: ROOT });
  const [{ files }] = Object.values(JSON.parse(String(listing)));
  const paths = files.map(({ path }) => path);
  const ofPage = read(
    ROOT,
    paths.find((path) => path.endsWith('playground/dist/licenses.md')),
  );
  expect(ofPage).toContain('Graphviz');
  const licensed = paths
    .filter((path) => /\/(licen[cs]e|copying)[^/]*$/i.test(path))
    .map(packageOf);
  const unlicensed = [...new Set(paths.flatMap((path) => packageOf(path) ?? []))].filter(
    (name) =>
      !name.startsWith('@statespace/') &&
      !licensed.includes(name) &&
      !ofPage.includes(`## ${name} - `),
  );
  expect(unlicensed).toEqual([]);
});
