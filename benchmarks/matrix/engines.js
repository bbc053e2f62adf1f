import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { families } from './families.js';
import { searches } from './searches.js';

const CELL = fileURLToPath(new URL('engine-cell.js', import.meta.url));

export const engineMatrix = {
  title: 'Every engine on every family: nanoseconds of processor time for a generated node',
  rows: Object.keys(searches),
  columns: Object.keys(families),
  cell: (search, family) =>
    JSON.parse(execFileSync(process.execPath, [CELL, search, family], { encoding: 'utf8' })),
};
