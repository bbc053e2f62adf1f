import { InputError } from '@statespace/core';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryingTo } from '@statespace/node/tools';

const SUPPLIED = 'supplied.js';

/** Copies the folder that holds `page`, with the user's puzzle. It replaces only an earlier copy. */
export function writeFolder(page: string, supplied: string, folder: string): void {
  tryingTo(`write the folder ${folder}`, () => {
    const present = existsSync(folder) ? readdirSync(folder) : [];
    const isOurs = [SUPPLIED, 'licenses.md'].every((name) => present.includes(name));
    const clash = readdirSync(dirname(page)).find((name) => present.includes(name));
    if (clash && !isOurs) {
      throw new InputError(`${folder} has its own ${clash}; give --out a new folder`);
    }
    cpSync(dirname(page), folder, { recursive: true });
    writeFileSync(join(folder, SUPPLIED), supplied);
  });
}
