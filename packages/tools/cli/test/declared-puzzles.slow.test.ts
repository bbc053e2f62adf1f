import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

const run = (line: string, options = {}) => statespace(line.split(' '), options);

const RING = `Set RING 4 1
Solved
RING
1 2 3 4
End
Move T
RING
4 1 2 3
End
Move S
RING
2 1 3 4
End
`;

test('a .tws file is a puzzle, however it was saved', () => {
  const saved = Buffer.from(`\ufeff${RING.replaceAll('\n', '\r\n')}`, 'utf16le');
  const cwd = folderWith({ 'ring.tws': saved });
  expect(JSON.parse(run('explore ring.tws --json', { cwd }).stdout).states).toBe(24);
  expect(JSON.parse(run('solve ring.tws T S --json', { cwd }).stdout).moves).toEqual(['S', "T'"]);
  expect(run('compare ring.tws --count 3 --heuristic zero,pdb:1+2/3', { cwd }).status).toBe(0);
});

test('a fault in a .tws file is given with its line', () => {
  const cwd = folderWith({ 'ring.tws': RING.replace('2 1 3 4', '2 2 3 4') });
  expect(run('explore ring.tws', { cwd }).stderr).toContain('ring.tws:12: move S: RING lacks 1');
});

test('solve names the tables that pdb chose, and naming them gives the same search', () => {
  const solve = 'solve topspin T1 T4 T8 T2 T6 --json --heuristic pdb';
  const [chosen] = jsonLines(run(solve).stdout);
  const [named] = jsonLines(run(`${solve}:${chosen.parameter}`).stdout);
  expect(chosen.heuristic).toBe('pdb');
  expect(named.parameter).toBeUndefined();
  expect([named.moves, named.stats.generated]).toEqual([chosen.moves, chosen.stats.generated]);
});

const swap = (name: string, pieces: string) => `Move ${name}\nROW\n${pieces}\nEnd\n`;
const SWAPS =
  'Set ROW 4 1\nSolved\nROW\n1 2 3 4\nEnd\n' +
  [swap('w', '2 1 3 4'), swap('x', '1 3 2 4'), swap('y', '1 2 4 3')].join('');

test('moves that are taken for rotations are named, and --using takes them back', () => {
  const cwd = folderWith({ 'row.tws': SWAPS });
  expect(run('solve row.tws 1 3 2 4', { cwd }).stderr).toMatch(/left out.*x, y.*--using w,x,y/);
  const { stdout, stderr } = run('solve row.tws 1 3 2 4 --using w,x,y --json', { cwd });
  expect([JSON.parse(stdout).moves, stderr]).toEqual([['x'], '']);
});

test('a file may end in .TWS', () => {
  const cwd = folderWith({ 'P.TWS': RING });
  expect(JSON.parse(run('explore P.TWS --json', { cwd }).stdout).states).toBe(24);
});

test('the largest TopSpin is generated and solved without a long analysis', () => {
  const upFrom5 = Array.from({ length: 252 }, (_, place) => place + 5).join(' ');
  // The limit only ends a run that would otherwise take hours.
  const options = { timeout: 60_000 };
  const solved = run(`solve topspin 4 3 2 1 ${upFrom5} --timeout 2 --json`, options);
  expect(jsonLines(solved.stdout)[0]?.moves).toEqual(['T1']);
  expect(run('generate pancake --size 256 --count 1', options).status).toBe(0);
  expect(run('generate topspin --size 256 --count 1', options).status).toBe(0);
});

test('--facelets shows a cube as stickers that are read back', () => {
  const afterR = 'UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB';
  expect(run('solve rubiks-cube R --facelets').stdout).toContain(`start      ${afterR}\n`);
  const input = run('generate pocket-cube --facelets --depth 3 --count 2').stdout;
  expect(input).toMatch(/^([URFDLB]{24}\n){2}$/);
  const solved = jsonLines(run('solve pocket-cube --json', { input }).stdout);
  expect(solved.map(({ cost }) => cost)).toEqual([3, 3]);
});

test.each(['solve --steps', 'trace'])(
  '--facelets holds for every cube that %s shows',
  (command) => {
    const [name, ...flags] = command.split(' ');
    const { stdout } = run([name, 'pocket-cube R --facelets', ...flags].join(' '));
    // The solved cube is shown as the goal, and again where the one move leads.
    expect(stdout.match(/UUUURRRRFFFFDDDDLLLLBBBB/g)).toHaveLength(2);
    expect(stdout).not.toContain('L L');
  },
);

test('verify refuses moves whose brackets do not close', () => {
  const { status, stderr } = run('verify rubiks-cube R --moves (R');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a ( is never closed')]);
});
