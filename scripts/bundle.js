// Bundles the command, because Node takes longer to load its 200 modules than most searches take.
// The bundle is complete in itself: the command, its threads and child processes, and the entry
// points that users' files import all share its chunks, so each thread has one copy of the core.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
// Unlike esbuild, it keeps a top-level `const`, whose value V8 can build into a hot loop.
import { build } from 'rolldown';
import { MODULES } from '../packages/tools/cli/dist/built-in-puzzles.js';
import { entryPoints, ROOT } from './entry-points.js';

const CLI = join(ROOT, 'packages', 'tools', 'cli', 'dist');
/** As deep as `dist/loading` in the package `node`, where `own-files.ts` finds the root from. */
const FOLDER = join(CLI, 'bundle');

/** Libraries that every short run needs. The others are loaded from where npm put them. */
const LIBRARIES = [
  'commander',
  'damerau-levenshtein',
  'fast-string-truncated-width',
  'fast-string-width',
  'get-tsconfig',
  'resolve-pkg-maps',
  'stubborn-fs',
  'stubborn-utils',
];

const within = (pattern) => (id) => pattern.test(id.replaceAll(sep, '/'));
const isCommandLine = within(/\/(cli\/dist|commander)\//);
/** Every module that `solve` imports at once. It is filled when the modules have been read. */
const solveNeeds = new Set([join(CLI, 'commands', 'solve.js'), join(CLI, 'output', 'failure.js')]);

/**
 * What is nearly always loaded together. Each chunk takes the modules that pass its test, and all
 * that they import, unless a chunk above it has them.
 */
const CHUNKS = Object.entries({
  'shared-with-hooks': within(/\/(decode-file|own-files|loaded-files|common-js)\.js$/),
  core: within(/\/core\/dist\//),
  // Threads need these too, and must not get the command line, which takes over standard output.
  tools: (id) => solveNeeds.has(id) && !isCommandLine(id),
  'command-line': (id) => solveNeeds.has(id),
  boards: within(/\/boards\/dist\//),
  tiles: within(/\/sliding-puzzle\/dist\//),
});

const findSolveNeeds = {
  name: 'find-solve-needs',
  buildEnd() {
    for (const id of solveNeeds) {
      for (const imported of this.getModuleInfo(id)?.importedIds ?? []) solveNeeds.add(imported);
    }
  },
};

/** The modules that are asked for by name while the command runs. */
const named = [
  ...entryPoints.map(({ specifier }) => specifier),
  ...MODULES.map((path) => `@statespace/${path}`),
];
const entryOf = (specifier) => specifier.replace('@', 'puzzle-').replaceAll('/', '-');

/** Adds each file that is reached by its URL, such as the one that a thread starts from. */
const filesNamedByUrl = {
  name: 'files-named-by-url',
  transform: {
    filter: { code: 'import.meta.url' },
    handler(code, id) {
      const urlOf = (path) => {
        const file = path.endsWith('.js')
          ? { type: 'chunk', id: path, preserveSignature: 'strict' }
          : { type: 'asset', name: basename(path), source: readFileSync(path) };
        return `import.meta.ROLLUP_FILE_URL_${this.emitFile(file)}`;
      };
      return code
        .replace(/(?<=_URL = )import\.meta\.url/, () => urlOf(id))
        .replace(/(?<=new URL\()'([\w./-]+\.\w+)', import\.meta\.url/g, (_, name) =>
          urlOf(join(dirname(id), name)),
        );
    },
  },
};

const licenses = {
  name: 'licenses',
  buildStart() {
    for (const library of LIBRARIES) {
      const folder = join(ROOT, 'node_modules', library);
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const source = readFileSync(join(folder, file));
      this.emitFile({ type: 'asset', fileName: `${library}-license.txt`, source });
    }
  },
};

const { output } = await build({
  input: {
    command: join(CLI, 'index.js'),
    ...Object.fromEntries(named.map((it) => [entryOf(it), fileURLToPath(import.meta.resolve(it))])),
  },
  platform: 'node',
  external: (name) =>
    !isAbsolute(name) && !/^(\.|@statespace\/)/.test(name) && !LIBRARIES.includes(name),
  preserveEntrySignatures: 'strict',
  plugins: [filesNamedByUrl, findSolveNeeds, licenses],
  transform: {
    define: {
      'import.meta.bundled': JSON.stringify(
        Object.fromEntries(named.map((it) => [it, `${entryOf(it)}.js`])),
      ),
    },
  },
  write: false,
  output: {
    dir: FOLDER,
    chunkFileNames: '[name].js',
    assetFileNames: '[name][extname]',
    comments: false,
    keepNames: true,
    codeSplitting: {
      groups: CHUNKS.map(([name, test], at) => ({ name, test, priority: CHUNKS.length - at })),
    },
  },
});

// A command that is running may load a chunk at any moment, so what has not changed is left alone.
mkdirSync(FOLDER, { recursive: true });
for (const { fileName, code, source } of output) {
  const [path, bytes] = [join(FOLDER, fileName), Buffer.from(code ?? source)];
  if (!existsSync(path) || !bytes.equals(readFileSync(path))) writeFileSync(path, bytes);
}
for (const name of readdirSync(FOLDER)) {
  if (!output.some(({ fileName }) => fileName === name)) rmSync(join(FOLDER, name));
}
