import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const BUILD = fileURLToPath(new URL('../build/', import.meta.url));
const SOURCE = fileURLToPath(new URL('../yardstick.cpp', import.meta.url));
const PROGRAM = `${BUILD}yardstick`;

/** Returns whether there is a yardstick to run. */
export function compileYardstick() {
  mkdirSync(BUILD, { recursive: true });
  const flags = ['-O3', '-march=native', '-o', PROGRAM, SOURCE];
  return spawnSync('g++', flags, { stdio: 'inherit' }).status === 0;
}

/** The C++ program as a contestant. It times its searches itself, so its start-up does not count. */
export const yardstick =
  (mode, boards = []) =>
  () =>
  () => {
    const input = boards.map(({ tiles }) => tiles.join(' ')).join('\n');
    const lines = String(execFileSync(PROGRAM, [mode], { input }))
      .trim()
      .split('\n');
    const searches = lines.map((line) => JSON.parse(line));
    const total = (field) => searches.reduce((sum, search) => sum + search[field], 0);
    const costs = searches.map(({ cost }) => cost);
    return { costs, expanded: total('expanded'), generated: total('generated'), ms: total('ms') };
  };
