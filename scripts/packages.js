import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const GROUPS = ['.', 'puzzles', 'tools'];

/** The name and the folder of every package under the folder `packages`. */
export const packagesIn = (packages) =>
  GROUPS.filter((group) => existsSync(join(packages, group)))
    .flatMap((group) =>
      readdirSync(join(packages, group)).map((name) => ({
        name,
        folder: join(packages, group, name),
      })),
    )
    .filter(({ folder }) => existsSync(join(folder, 'package.json')));
