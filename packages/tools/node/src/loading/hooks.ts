// Node's module hooks for users' files. The loaders on npm will not do: they rewrite closures or
// imports, which makes a puzzle's inner loop several times slower.
import { readFileSync, statSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { resolve as resolvePath } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isCommonJs } from './common-js.js';
import { compile, isTypeScript, type Transform } from './compile.js';
import { loadedFile, type LoadedFile } from './loaded-files.js';
import {
  bundledCopyOf,
  isLibrary,
  isOurs,
  NAMED_BY_USER,
  namesStatespace,
  OUR_MANIFEST,
} from './own-files.js';
import { projectOf } from './project.js';

interface HookTools {
  readonly decode: (bytes: Uint8Array) => string | Promise<string>;
  readonly transform: Transform;
  /** Called for each user's file that is read, and for the `tsconfig.json` that applies. */
  readonly onLoad: (file: LoadedFile) => void;
}

/** Node runs hooks with promises on another thread, or without them on this one. These suit both. */
const whenReady = <T, U>(
  value: T | Promise<T>,
  use: (value: T) => U | Promise<U>,
): U | Promise<U> => (value instanceof Promise ? value.then(use) : use(value));

/** Hooks that run on this thread are called for `require` too. They leave that to Node. */
const isRequired = ({ conditions = [] }: { conditions?: Iterable<string> }) =>
  [...conditions].includes('require');

export function moduleHooks({ decode, transform, onLoad }: HookTools) {
  /** The files named on the command line, and all that they import, except installed packages. */
  const usersFiles = new Set<string>();

  function read(path: string): Buffer {
    const bytes = readFileSync(path);
    onLoad(loadedFile(path, bytes));
    return bytes;
  }

  const resolve: ResolveHook = (specifier, context, next) => {
    if (isRequired(context)) return next(specifier, context);
    // Always the running copy, so that a file needs no install beside it and there is one core.
    if (namesStatespace(specifier)) {
      return next(bundledCopyOf(specifier) ?? specifier, { ...context, parentURL: OUR_MANIFEST });
    }
    if (specifier.startsWith(NAMED_BY_USER)) {
      return whenReady(next(specifier.slice(NAMED_BY_USER.length), context), (resolved) => {
        usersFiles.add(resolved.url);
        return resolved;
      });
    }
    const parent = context.parentURL ?? '';
    if (!usersFiles.has(parent)) return next(specifier, context);

    const isPath = /^(\.{0,2}\/|file:)/.test(specifier);
    const spellings = isPath ? spellingsOf(specifier) : aliasesOf(specifier, parent);
    const spelling = spellings.find((it) => isFile(new URL(it, parent))) ?? specifier;
    return whenReady(next(spelling, context), (resolved) => {
      const path = resolved.url.startsWith('file:') && fileURLToPath(resolved.url);
      if (path && !(isPath ? isOurs(path) : isLibrary(path))) usersFiles.add(resolved.url);
      return resolved;
    });
  };

  const load: LoadHook = (url, context, next) => {
    if (!usersFiles.has(url) || isRequired(context)) return next(url, context);
    const path = fileURLToPath(url);
    const bytes = read(path);
    if (!/\.([cm]?ts|m?js|json)$/i.test(path) || context.importAttributes.type) {
      return next(url, context);
    }
    return whenReady(decode(bytes), (source) => {
      if (/\.js$/i.test(path) && isCommonJs(source)) {
        return next(url, { ...context, format: 'commonjs' });
      }
      const project = isTypeScript(path) ? projectOf(path) : {};
      if (project.tsconfig) read(resolvePath(project.tsconfig));
      return whenReady(compile(source, path, project, transform), ({ code }) => ({
        format: 'module',
        source: code,
        shortCircuit: true,
      }));
    });
  };

  return { resolve, load };
}

function isFile(url: URL): boolean {
  try {
    return statSync(url).isFile();
  } catch {
    return false;
  }
}

/** TypeScript lets `./rules.ts` be imported as `./rules.js` or as `./rules`. */
function spellingsOf(specifier: string): string[] {
  const endings = ['.ts', '.js', '.mjs', '/index.ts', '/index.js'];
  return [specifier, specifier.replace(/js$/, 'ts'), ...endings.map((end) => specifier + end)];
}

function aliasesOf(name: string, parent: string): string[] {
  const places = projectOf(fileURLToPath(parent)).placesOf?.(name) ?? [];
  return places.flatMap((place) => spellingsOf(pathToFileURL(place).href));
}
