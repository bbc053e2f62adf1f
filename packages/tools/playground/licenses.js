// Vite plugins that write `licenses.md`. Vite's own list leaves out workers, fonts, and whatever is
// compiled into a dependency.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Files in `notices`, for what a package contains and does not give the licence of. */
const NOTICES = { '@viz-js/viz': 'viz.txt' };
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

const read = (path) => readFileSync(path, 'utf8').trim();

function sectionOn(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(join(folder, file)));
  if (NOTICES[name]) texts.push(read(new URL(`notices/${NOTICES[name]}`, import.meta.url)));
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}

/** Each worker is bundled apart, before the page, so one plugin collects and the other also writes. */
export function licenses() {
  const folders = new Set();
  let root;
  function collect(_, bundle) {
    for (const { moduleIds, originalFileNames } of Object.values(bundle)) {
      for (const file of moduleIds ?? originalFileNames.map((name) => resolve(root, name))) {
        const [folder] = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/')) ?? [];
        if (folder) folders.add(folder);
      }
    }
  }
  return {
    ofWorker: { name: 'licenses', generateBundle: collect },
    ofPage: {
      name: 'licenses',
      configResolved: (config) => void ({ root } = config),
      generateBundle(options, bundle) {
        collect(options, bundle);
        const sections = [...new Set([...folders].map(sectionOn))].sort();
        const own = `## statespace\n\n${read(new URL('../../../LICENSE', import.meta.url))}`;
        const source = `${['# Licenses', own, ...sections].join('\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: 'licenses.md', source });
      },
    },
  };
}
