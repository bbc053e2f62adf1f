import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entryPoints, ROOT } from '../entry-points.js';
import { run } from './project.js';

const specifiers = entryPoints.map(({ specifier }) => specifier);

export function checkImports(project) {
  cpSync(new URL('fixtures/one-core.js', import.meta.url), join(project, 'one-core.js'));
  run(`node one-core.js ${specifiers.join(' ')}`, project);
  const files = readdirSync(join(project, 'node_modules'), { recursive: true });
  assert.equal(files.filter((path) => /@statespace[\\/]core$/.test(path)).length, 1);
}

/** A declaration that does not resolve becomes `any` without a word, so look for that. */
const TYPED = `
import { aStar } from 'statespace';
import { eightPuzzle } from 'statespace/eight-puzzle';

type Untyped<T> = { [K in keyof T]: 0 extends 1 & T[K] ? K : never }[keyof T];
type None<T extends never> = T;
${specifiers.map((name, at) => `export type M${at} = None<Untyped<typeof import('${name}')>>;`).join('\n')}

const result = aStar(eightPuzzle('123456708'));
// @ts-expect-error Only a solved result has moves.
result.moves;
// @ts-expect-error A sliding move is a letter.
if (result.status === 'solved') result.moves[0] satisfies number;
`;

/** Without Node's types, and with the package's declarations checked too. */
export function checkTypes(project) {
  writeFileSync(join(project, 'typed.ts'), TYPED);
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  const flags = '--noEmit --strict --target es2022 --lib es2023,dom --module nodenext';
  run(`node "${tsc}" ${flags} typed.ts`, project);
}

/** By path, the text of all that the compiler reads of the installed kit. */
export function declarationsIn(project) {
  const kit = join(project, 'node_modules', 'statespace');
  const paths = readdirSync(kit, { recursive: true }).filter((path) =>
    /(\.d\.ts|package\.json)$/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(kit, path), 'utf8')]));
}
