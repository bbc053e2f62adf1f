import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { unknownName } from '@statespace/core';
import type { Exports } from '@statespace/solver';
import { parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import entryPoints from 'virtual:entry-points';
import type { Source } from '../view/setup.js';

declare function importScripts(address: string): void;

/** Code written here imports what a file would, so it can be saved and given to the command line. */
const MODULES = new Map(Object.entries(entryPoints));

type Module = (module: { exports: Exports }, exports: Exports, require: unknown) => void;

/** The source maps of the scripts that have been run, by address. Typed code needs none. */
const scripts = new Map<string, string | undefined>();

/** Unlike `eval`, a script has its own address, under which every browser's stack traces give its lines. */
function runAsScript(functionText: string, map: string | undefined): Module {
  const text = `self.usersModule = ${functionText}`;
  const address = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  scripts.set(address, map);
  importScripts(address);
  return Reflect.get(self, 'usersModule');
}

function compiled(code: string): string {
  try {
    const body = transform(code, { transforms: ['typescript', 'imports'] }).code;
    // Sucrase lets many errors through, and a browser reports those with no line.
    parse(body, { ecmaVersion: 'latest' });
    return body;
  } catch (error) {
    throw unclosedQuoteIn(code) ?? error;
  }
}

/** Sucrase lets a string run on to the next quote, and then blames whatever follows that. */
function unclosedQuoteIn(code: string): Error | undefined {
  try {
    Array.from(tokenizer(code, { ecmaVersion: 'latest' }));
    return undefined;
  } catch (error) {
    if (!(error as Error).message.startsWith('Unterminated string')) return undefined;
    return Object.assign(error as Error, { message: 'a quote is not closed' });
  }
}

/** Runs a module, typed in TypeScript or JavaScript or bundled from files, and gives its exports. */
export function exportsOf({ code, map }: Source, evaluate = runAsScript): Exports {
  const body = map ? code : compiled(code);
  const module = { exports: {} };
  const require = (name: string) => {
    if (!MODULES.has(name)) throw unknownName('module', name, [...MODULES.keys()]);
    return MODULES.get(name);
  };
  // The wrapper shares the first line, so that a stack's line numbers are the code's.
  evaluate(`function (module, exports, require) {${body}\n}`, map)(module, module.exports, require);
  return module.exports;
}

/** Where in the reader's code an error arose, if it arose there. */
export function placeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('loc' in error) return `Line ${(error.loc as { line: number }).line} of your code`;
  for (const [, address, ...place] of error.stack?.matchAll(/(blob:\S+):(\d+):(\d+)/g) ?? []) {
    if (!scripts.has(address)) continue;
    const map = scripts.get(address);
    if (!map) return `Line ${place[0]} of your code`;
    const [line, column] = place.map(Number);
    const original = originalPositionFor(new TraceMap(map), { line, column });
    if (original.source) return `Line ${original.line} of ${original.source}`;
  }
  return placeOf(error.cause);
}
