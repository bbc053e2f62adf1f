// Bundles the command, because Node takes longer to load its 200 modules than most searches take.
// The bundle is complete in itself: the command, its threads and child processes, and the entry
// points that users' files import all share its chunks, so each thread has one copy of the core.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
// Unlike esbuild, it keeps a top-level `const`, whose value V8 can build into a hot loop.
import { build } from 'rolldown';
import { MODULES } from '../packages/tools/cli/dist/built-in-puzzles.js';
import { entryPoints, ROOT } from './entry-points.js';

const CLI = join(ROOT, 'packages', 'tools', 'cli', 'dist');
/** As deep as `dist/loading` in the package `node`, where `own-files.ts` finds the root from. */
const FOLDER = join(CLI, 'bundle');

/** These need files of their own, are optional, or are seldom loaded. All others are bundled. */
const LEFT_OUT = ['@viz-js/viz', 'canvas', 'esbuild', 'serve-static', 'tinypool'];

const within = (pattern) => (id) => pattern.test(relative(ROOT, id).replaceAll(sep, '/'));
const isOurs = within(/^packages\/(?!.*node_modules)/);
const isCommandLine = within(/\/(cli\/dist|commander)\//);
/** Every module that `solve` imports at once. It is filled when the modules have been read. */
const solveNeeds = new Set([join(CLI, 'commands', 'solve.js'), join(CLI, 'output', 'failure.js')]);

/**
 * What is nearly always loaded together. Each chunk takes the modules that pass its test, and all
 * that they import, unless a chunk above it has them.
 */
const CHUNKS = Object.entries({
  'shared-with-hooks': within(/\/(decode-file|own-files|loaded-files|common-js)\.js$/),
  core: within(/^packages\/core\//),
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
      if (!isOurs(id)) return undefined;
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

/** The detector of encodings is large, and most files need none, so it is loaded when it is used. */
const lazyDetector = {
  name: 'lazy-detector',
  resolveId: { filter: { id: /^jschardet$/ }, handler: () => '\0detector' },
  load: {
    filter: { id: /^\0detector$/ },
    handler: () => `import { createRequire } from 'node:module';
      const load = () => createRequire(import.meta.url)('jschardet').chardet;
      export const chardet = { detect: (...args) => load().detect(...args) };`,
  },
};

const licenses = {
  name: 'licenses',
  generateBundle(_, files) {
    const ids = Object.values(files)
      .flatMap((file) => file.moduleIds ?? [])
      .filter((id) => !isOurs(id));
    const folders = ids.flatMap((id) => /.*node_modules[\\/](?:@.+?[\\/])?[^\\/]+/.exec(id) ?? []);
    const notices = [...new Set(folders)].sort().map((folder) => {
      const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
      if (!file) throw new Error(`${name} has no licence file; add it to LEFT_OUT`);
      return `## ${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source: notices.join('\n\n') });
  },
};

const { output } = await build({
  input: {
    command: join(CLI, 'index.js'),
    ...Object.fromEntries(named.map((it) => [entryOf(it), fileURLToPath(import.meta.resolve(it))])),
  },
  platform: 'node',
  external: LEFT_OUT,
  preserveEntrySignatures: 'strict',
  plugins: [filesNamedByUrl, findSolveNeeds, lazyDetector, licenses],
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
