// How one of the user's files is bundled for a browser.
import type { InputError } from '@statespace/core';
import { readTws } from '@statespace/permutation';
import { decodeText } from '@statespace/text/decode';
import { context, type BuildContext, type BuildResult, type OnLoadResult } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, resolve } from 'node:path';

/** `onEnd` gets the result of each build. A bundle that `isPublic` has no comments or folder names. */
export function bundlerFor(
  path: string,
  isPublic: boolean,
  onEnd: (result: BuildResult) => void,
): Promise<BuildContext> {
  return context({
    absWorkingDir: dirname(resolve(path)),
    entryPoints: [`./${basename(path)}`],
    outfile: 'bundle.js',
    bundle: true,
    write: false,
    format: 'cjs',
    external: ['statespace'],
    sourcemap: 'external',
    sourcesContent: false,
    // Unless it minifies, esbuild keeps some comments, and labels modules with their paths.
    minifyWhitespace: isPublic,
    minifyIdentifiers: isPublic,
    keepNames: isPublic,
    logLevel: 'silent',
    plugins: [
      {
        name: 'statespace',
        setup: (build) => {
          build.onResolve({ filter: /^[a-z]/ }, refuseNode);
          build.onLoad({ filter: /\.[cm]?[jt]s$/ }, async (file) => ({
            contents: decodeText(await readFile(file.path)),
            loader: 'default',
          }));
          build.onLoad({ filter: /\.tws$/i }, twsAsModule);
          build.onEnd(onEnd);
        },
      },
    ],
  });
}

/** It is read here as well, so that a fault is reported at its own line. */
async function twsAsModule({ path }: { path: string }): Promise<OnLoadResult> {
  const [text, name] = [decodeText(await readFile(path)), basename(path).replace(/\.tws$/i, '')];
  try {
    readTws(text, name);
  } catch (error) {
    const { message, line } = error as InputError;
    const location = line === undefined ? null : { file: basename(path), line };
    return { errors: [{ text: message, location }], watchFiles: [path] };
  }
  // The page has no use for the comments, and must not publish them.
  const call = `readTws(...${JSON.stringify([text.replace(/#.*/g, ''), name])})`;
  return { contents: `import { readTws } from 'statespace/permutation'; export default ${call};` };
}

function refuseNode({ path, importer }: { path: string; importer: string }) {
  // A package may bring a stand-in for browsers, which the bundler finds.
  if (!isBuiltin(path) || importer.includes('node_modules')) return undefined;
  return { errors: [{ text: `a browser has no ${path}; move that part to a file of its own` }] };
}
