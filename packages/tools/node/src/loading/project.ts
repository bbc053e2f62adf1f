// What a file's nearest tsconfig.json says of how it is loaded.
import { writeSync } from 'node:fs';
import { dirname } from 'node:path';
import type { TsconfigRaw } from 'esbuild';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';

export interface Project {
  readonly tsconfig?: string;
  /** The options that change what code does. The others only make the compiler refuse more. */
  readonly compilerOptions?: TsconfigRaw['compilerOptions'];
  /** The places where `paths` and `baseUrl` say that a bare name may be found. */
  readonly placesOf?: ((specifier: string) => string[]) | null;
}

const projects = new Map<string, Project>();

export function projectOf(file: string): Project {
  const folder = dirname(file);
  if (!projects.has(folder)) projects.set(folder, projectIn(folder));
  return projects.get(folder)!;
}

function projectIn(folder: string): Project {
  try {
    const found = getTsconfig(folder);
    if (found === null) return {};
    const { target, useDefineForClassFields, experimentalDecorators } =
      found.config.compilerOptions ?? {};
    return {
      tsconfig: found.path,
      compilerOptions: {
        target,
        useDefineForClassFields,
        experimentalDecorators,
      } as Project['compilerOptions'],
      placesOf: createPathsMatcher(found),
    };
  } catch (error) {
    // Typically it extends a package that is not installed, and a puzzle needs no install.
    writeSync(
      2,
      `statespace: the tsconfig.json for ${folder} is left out: ${(error as Error).message}\n`,
    );
    return {};
  }
}
