// What may import what. Each rule gives the fault in an import, or nothing.
import { isBuiltin } from 'node:module';

const SHARED = ['core', 'text', 'boards', 'solver', 'check'];
const PUZZLES = 'any puzzle';
const MAY_IMPORT = {
  ...Object.fromEntries(SHARED.map((name, layer) => [name, SHARED.slice(0, layer)])),
  [PUZZLES]: ['core', 'text', 'boards', PUZZLES],
  // A .tws file is loaded as a declared puzzle.
  node: [...SHARED, 'permutation'],
  lab: [...SHARED, 'node'],
  teach: [...SHARED, PUZZLES, 'node'],
  cli: [...SHARED, PUZZLES, 'teach', 'node', 'lab'],
  playground: [...SHARED, PUZZLES, 'teach'],
};
const NEED_NODE = ['node/', 'lab/', 'cli/', 'teach/grade/'];

/** `path` is a package's name and then a path from its src. All other code must run in a browser. */
const needsNode = (path) => NEED_NODE.some((folder) => `${path}/`.startsWith(folder));

/** For an import of one source file or export by another. Both are paths as `needsNode` takes. */
export const faultForBrowsers = (from, to) =>
  !needsNode(from) && (isBuiltin(to) || needsNode(to)) ? 'but must run in a browser' : undefined;

/** A package that is not named above holds puzzles. */
const kindOf = (name) => (name in MAY_IMPORT ? name : PUZZLES);

/** For an import from beyond the package `name`. */
export function faultBetweenPackages(name, manifest, specifier) {
  // The page's own build writes these.
  if (name === 'playground' && specifier.startsWith('virtual:')) return undefined;
  if (isBuiltin(specifier)) return undefined;
  const [, sibling, subpath] = /^@statespace\/([^/]*)(.*)/.exec(specifier) ?? [];
  if (subpath === '/internal' && kindOf(name) === PUZZLES) {
    return "which an outsider's puzzle could not";
  }
  if (sibling && ![sibling, kindOf(sibling)].some((it) => MAY_IMPORT[kindOf(name)].includes(it))) {
    return 'against the direction of imports';
  }
  const [dependency] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
  const isListed = dependency in { ...manifest.dependencies, ...manifest.devDependencies };
  return isListed ? undefined : 'which its package.json does not list';
}

const KIT = 'engine.ts';
const LIST_OF_ENGINES = 'engines/index.ts';
const OTHER_FILES = '*.ts';
/** From the bottom up: each part of core/src may import itself and those before it. */
const CORE_LAYERS = [
  OTHER_FILES,
  'run',
  'space',
  'structures',
  'tables',
  'puzzle.ts',
  'kit',
  KIT,
  'engines',
  'engines-by-name.ts',
  'hints',
  'internal.ts',
  'index.ts',
];

function layerOf(path) {
  const [part] = path.split('/');
  return CORE_LAYERS.indexOf(part === path && !CORE_LAYERS.includes(part) ? OTHER_FILES : part);
}

/** Both are paths from core/src, except that `target` may be another package's name. */
export function faultWithinCore(file, target) {
  if (layerOf(file) < 0) return 'from a folder that has no place in CORE_LAYERS';
  if (file.startsWith('engines/') && file !== LIST_OF_ENGINES && target !== KIT) {
    return 'but an engine may import only the kit';
  }
  return layerOf(target) > layerOf(file) ? 'from a higher layer of the core' : undefined;
}
