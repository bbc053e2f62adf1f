import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { htmlReport, readRuns, summarise } from 'statespace/lab';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

/** The user's files. Result files hold hashes of them, so not a byte may change. */
const FILES = {
  'mine.ts': `import { weight } from './weight.js';
export default (board: number[]) => weight * board.filter((tile, cell) => tile && tile !== cell + 1).length;
`,
  'weight.ts': 'export const weight: number = 1;\n',
  'broken.js': `export default () => { throw new Error('boom'); };\n`,
  'boards.txt': 'name,board\nnear,123456078\nodd,213456780\nfar,867254301\n',
  'ring.js': `const from = (start, size) => ({
  start, goals: [0], reversible: true,
  isGoal: (n) => n === 0, moves: () => [1, -1], apply: (n, step) => (n + step + size) % size,
});
export default {
  name: 'ring',
  parse: (text, { size }) => [{ problem: from(Number(text), Number(size)) }],
  print: ({ start }) => String(start),
  random: (random, { size }) => from(Math.floor(random() * size), Number(size)),
};
`,
};

const EXPERIMENTS = {
  depths:
    'eight-puzzle --count 4 --depth 6,10 --seed 7 --engine bfs,a-star --heuristic manhattan,./mine.ts --repeat 2',
  outcomes:
    'eight-puzzle --file boards.txt --engine a-star --heuristic manhattan,./broken.js --max-nodes 100 --ties fifo',
  'own-puzzle': 'ring.js --size 30 --count 3 --engine bfs',
};

const argumentsOf = (name) => `compare ${EXPERIMENTS[name]} --out ${name}.jsonl`.split(' ');

const pathOf = (name) => fileURLToPath(new URL(`fixtures/version-1/${name}`, import.meta.url));
const read = (path) => readFileSync(path, 'utf8');
const NAMES = Object.keys(EXPERIMENTS);

test.each(NAMES)(
  'the result file %s opens whole, and gives the figures that it gave then',
  async (name) => {
    const runs = readRuns([pathOf(`${name}.jsonl`)]);
    expect(runs).toEqual(jsonLines(read(pathOf(`${name}.jsonl`))));
    const { notes, warnings, ...figures } = JSON.parse(read(pathOf(`${name}.json`)));
    const summary = summarise(runs);
    expect(summary).toMatchObject({ ...figures, warnings });
    expect(summary.notes).toHaveLength(notes.length);
    expect(await htmlReport(runs)).toContain('<svg');
  },
);

test.each(NAMES)('the result file %s is resumed', (name) => {
  const lines = read(pathOf(`${name}.jsonl`)).split(/(?<=\n)/);
  const kept = lines.slice(0, -1).join('');
  const cwd = folderWith({ ...FILES, [`${name}.jsonl`]: kept + lines.at(-1).slice(0, 90) });
  expect(statespace(argumentsOf(name), { cwd }).stderr).toContain(
    `${lines.length - 1} of ${lines.length} runs are already`,
  );
  const after = read(join(cwd, `${name}.jsonl`));
  expect(after.slice(0, kept.length)).toBe(kept);
  const { stats, prepareMs, warmUpMs, machine, message, ...lost } = JSON.parse(lines.at(-1));
  expect(jsonLines(after.slice(kept.length))).toMatchObject([lost]);
});

test('a result file of version 1 grows, and its instances keep their places', () => {
  const before = read(pathOf('depths.jsonl'));
  const cwd = folderWith({ ...FILES, 'depths.jsonl': before });
  const more = ['--count', '6', '--heuristic', 'misplaced', '--format', 'json'];
  const { stdout } = statespace([...argumentsOf('depths'), ...more], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, runs: 6 * 4 * 2, commonInstances: 6 });
  const after = read(join(cwd, 'depths.jsonl'));
  expect(after.slice(0, before.length)).toBe(before);
  const lines = jsonLines(after);
  expect(lines).toHaveLength(48);
  expect(new Set(lines.map(({ index, text }) => `${index} ${text}`)).size).toBe(6);
});
