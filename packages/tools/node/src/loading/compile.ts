// Compiles a user's file to a plain module: calls and closures cost what they would without us.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Esbuild from 'esbuild';
import type { TransformFailure, TransformOptions, TransformResult } from 'esbuild';
import type { Project } from './project.js';

/** Required, because `import` would first scan all its source for the names that it exports. */
export const esbuild = () => createRequire(import.meta.url)('esbuild') as typeof Esbuild;

/** esbuild's `transform` or its `transformSync`. */
export type Transform = (
  source: string,
  options: TransformOptions,
) => TransformResult | Promise<TransformResult>;

/** The code comes at once, or as a promise, as `transform` gives it. */
export function compile(source: string, path: string, project: Project, transform: Transform) {
  const url = pathToFileURL(path).href;
  function fail(error: unknown): never {
    const [fault] = (error as Partial<TransformFailure>).errors ?? [];
    if (!fault?.location) throw error;
    const syntaxError = new SyntaxError(fault.text);
    syntaxError.stack = `${syntaxError}\n    at ${url}:${fault.location.line}:1`;
    throw syntaxError;
  }
  try {
    const result = transform(source, {
      loader: /\.json$/i.test(path) ? 'json' : 'js',
      ...(isTypeScript(path) && asTypeScript(path, project)),
      format: 'esm',
      target: `node${process.versions.node}`,
      sourcefile: url,
      sourcemap: 'inline',
    });
    return result instanceof Promise ? result.catch(fail) : result;
  } catch (error) {
    fail(error);
  }
}

export const isTypeScript = (path: string): boolean => /ts$/i.test(path);

/** Its project may compile it to CommonJS, and then it can count on CommonJS's variables. */
const asTypeScript = (path: string, { compilerOptions }: Project): TransformOptions => ({
  loader: 'ts',
  tsconfigRaw: { compilerOptions },
  banner: `import.meta.require = globalThis.process.getBuiltinModule('module').createRequire(import.meta.url);`,
  define: {
    require: 'import.meta.require',
    __filename: JSON.stringify(path),
    __dirname: JSON.stringify(dirname(path)),
  },
});
