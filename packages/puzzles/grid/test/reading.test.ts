import { aStar, type PuzzleOptions } from '@statespace/core';
import { gridProblem, isWall, puzzle, readMap, readScenario } from '@statespace/grid';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';

const HEADER = 'type octile\nheight 2\nwidth 3\nmap\n';
const MAP = `${HEADER}..@\n...\n`;
const ROW = '0\tm.map\t3\t2\t0\t0\t2\t1\t2.41421';

const endsIn = (text: string, options: PuzzleOptions) =>
  [...puzzle.parse(text, options)].map(({ problem }) => `${problem.start} ${problem.goals[0]}`);

describe('a map', () => {
  test.each([
    MAP,
    MAP.trim(),
    MAP.replaceAll('\n', '\r\n'),
    MAP.replaceAll('\n', '\r'),
    MAP.replaceAll('\n', ' \t\n\n'),
    `\ufeff# a comment\n${MAP}# another`,
    'Type Octile\nWIDTH\t3\nHeight  2\nMap\n..@\n...',
    'height 2\nwidth 3\nmap\n..@\n...',
    '..@\n...',
    'S.@ / ..G',
  ])('is read from %j', (text) => {
    const ways = /map/i.test(text) ? 8 : undefined;
    expect(readMap(text)).toEqual({ width: 3, height: 2, rows: ['..@', '...'], ways });
  });

  test('keeps a row of # for walls, and S and G for terrain under a header', () => {
    expect(readMap('###\n#S#\n###').rows).toEqual(['###', '#.#', '###']);
    expect(readMap(`${HEADER}SSG\nGWT`).rows).toEqual(['SSG', 'GWT']);
  });

  test('has walls where its letters say, and all round it', () => {
    const map = readMap('type octile\nheight 1\nwidth 8\nmap\n.GSW@OT#');
    const walls = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8].filter((x) => isWall(map, [x, 0]));
    expect(walls).toEqual([-1, 4, 5, 6, 7, 8]);
  });

  test.each([
    ['', /empty/, undefined],
    [`version 1\n${ROW}`, /is a scenario/, undefined],
    [`${HEADER}...`, /ends after 1 row,/, undefined],
    [`${MAP}...`, /more rows/, 7],
    [`${HEADER}...\n....`, /4 cells, not 3/, 6],
    [`${HEADER}.x.\n...`, /"x" in column 2/, 5],
    ['type hex\nheight 1\nwidth 1\nmap\n.', /"type hex" does not belong/, 1],
    ['type octile\nheight -1\nwidth 1\nmap\n.', /"height -1"/, 2],
    ['type octile\nheight 1\nmap\n.', /no width/, 3],
    ['type octile\nheight 1\nwidth 1\n.', /"\." does not belong/, 4],
    ['type octile\nheight 0\nwidth 1\nmap', /1 to 4096 cells a side/, 4],
    ['type octile\nheight 1000000000\nwidth 1000000000\nmap\n.', /1 to 4096 cells a side/, 4],
    ['...\n..', /2 cells, not 3/, 2],
    ['S.S/..G', /second start, S/, 1],
    ['S.G\n#x#\n...', /"x" in column 2/, 2],
  ])('is refused in %j', (text, message, line) => {
    expect(refusalOf(() => readMap(text))).toEqual([expect.stringMatching(message), line]);
  });

  test('may be 4096 cells long, and no longer', () => {
    expect(readMap('.'.repeat(4096)).width).toBe(4096);
    expect(readMap('.\n'.repeat(4096)).height).toBe(4096);
    expect(() => readMap('.'.repeat(4097))).toThrow(/1 to 4096/);
    expect(() => readMap('./'.repeat(4096) + '.')).toThrow(/1 to 4096/);
    expect(() => readMap('.'.repeat(1e6 + 1))).toThrow(/at most 1,000,000 characters/);
  });
});

describe('a scenario', () => {
  test.each([
    `version 1\n${ROW}\n`,
    `\ufeffversion 1\r\n\r\n# a comment\r\n${ROW}\t\r\n`,
    ROW,
    'Version 1.0\n0 my maps/m.map 3 2 0 0 2 1 2,41',
    '0,0 2,1',
    '(0, 0) -> (2, 1)',
    '０，０　２，１',
  ])('is read from %j', (text) => expect(endsIn(text, { map: MAP })).toEqual(['0,0 2,1']));

  test('gives its published lengths', () => {
    expect([...readScenario(ROW, readMap(MAP))]).toEqual([
      { start: [0, 0], goal: [2, 1], length: 2.41421 },
    ]);
  });

  test.each([
    ['version 1\n', /no queries/, undefined],
    [`version 2\n${ROW}`, /version "2"/, 1],
    [`${ROW}\n0 m.map 3 2 0 0 2 1`, /not a query/, 2],
    ['0 m.map 3 3 2 0 0 2 1 2.4', /not a query/, 1],
    ['0 m.map 2 3 0 0 1 1 1', /"m.map", 2 wide and 3 high, but the map given is 3 wide/, 1],
    [`${ROW}\n${ROW.replace('m.map', 'n.map')}`, /from the map "m.map" to "n.map"/, 2],
    ['0,0 2,0', /goal 2,0 is a wall/, 1],
    ['0,2 0,0', /start 0,2 is outside the map, which ends at 2,1/, 1],
    ['-1,0 0,0', /outside the map/, 1],
    ['0.5,0 1,1', /not a query/, 1],
  ])('is refused in %j', (text, message, line) => {
    const refusal = refusalOf(() => endsIn(text, { map: MAP }));
    expect(refusal).toEqual([expect.stringMatching(message), line]);
  });
});

describe('the options', () => {
  test('give a whole instance, or replace one end of each query', () => {
    expect(endsIn('', { map: MAP, start: '1,0', goal: '(0, 1)' })).toEqual(['1,0 0,1']);
    expect(endsIn(MAP, { start: '1,0', goal: '0 1' })).toEqual(['1,0 0,1']);
    expect(endsIn('', { map: 'G.S' })).toEqual(['2,0 0,0']);
    expect(endsIn('0,0 2,1\n1,0 2,1', { map: MAP, goal: '1,1' })).toEqual(['0,0 1,1', '1,0 1,1']);
  });

  test.each([
    [ROW, {}, /--map/],
    ['', { map: MAP, start: '0,0' }, /--goal X,Y/],
    [MAP, { map: MAP }, /--map: the input is a map too/],
    [MAP, { start: '0,0' }, /no goal/],
    [ROW, { map: `${HEADER}...\n..` }, /--map: line 6/],
    ['S.G', { ways: '6' }, /--ways: write 4 or 8/],
    ['S.G', { start: '1' }, /--start: write a column and a row/],
  ])('are refused with %j %j', (text, options, message) => {
    expect(refusalOf(() => endsIn(text, options))?.[0]).toMatch(message);
  });

  test('of the library are held to the same rules', () => {
    expect(() => gridProblem(['..', '.'])).toThrow(/1 cell, not 2/);
    expect(() => gridProblem('S.G', { start: [0.5, 0] })).toThrow(/outside the map/);
  });
});

describe('a random instance', () => {
  const seeded = (state: number) => () => (state = (state * 48271) % 2147483647) / 2147483647;

  test('is any pair of cells that reach each other, as often as any other', () => {
    const random = seeded(7);
    const counts = new Map<string, number>();
    for (let draw = 0; draw < 4000; draw++) {
      const text = puzzle.print!(puzzle.random!(random, { map: '...#..#.' }));
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    // 3 x 2 pairs on the left and 2 x 1 on the right; 80 is nearly four standard deviations.
    expect(counts.size).toBe(8);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(80);
  });

  test('is solvable beside water, and keeps a given end', () => {
    const random = seeded(8);
    for (let draw = 0; draw < 50; draw++) {
      expect(aStar(puzzle.random!(random, { map: '..WW/.@WW' })).status).toBe('solved');
      expect(puzzle.print!(puzzle.random!(random, { map: '..#..', goal: '4,0' }))).toBe('3,0 4,0');
    }
    expect(() => puzzle.random!(random, { map: '.#.' })).toThrow(/no two open cells/);
  });
});

test('printing and then parsing gives the same instance', () => {
  const row = fc.string({ unit: fc.constantFrom(...'...#@TW'), minLength: 3, maxLength: 3 });
  const cell = fc.tuple(fc.nat(2), fc.nat(2)).map(String);
  const rows = fc.array(row, { minLength: 3, maxLength: 3 });
  const property = fc.property(rows, cell, cell, fc.nat(2), (drawn, start, goal, form) => {
    const drawing = drawn.join('\n');
    const headed = `height 3\nwidth 3\nmap\n${drawing.replace('.', 'S')}`;
    const [text, options] = [
      [`${start} ${goal}`, { map: headed }],
      [drawing, { start, goal }],
      [headed, { start, goal }],
    ][form] as [string, PuzzleOptions];
    fc.pre(refusalOf(() => endsIn(text, options)) === undefined);
    const [{ problem }] = puzzle.parse(text, options);
    const printed = puzzle.print!(problem);
    const [again] = puzzle.parse(printed, options);
    const { map, goals, ways } = problem;
    expect(printed).not.toContain('\n');
    expect(again.problem).toMatchObject({ map, start: problem.start, goals, ways });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text gives an instance or an input error', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'.#SG/ \n\t019,-\u001b'), maxLength: 4 });
  const damaged = (sound: string) =>
    fc
      .tuple(fc.nat(sound.length), fc.nat(3), fc.oneof(noise, fc.string({ unit: 'binary' })))
      .map(([at, cut, more]) => sound.slice(0, at) + more + sound.slice(at + cut));
  const inputs = fc.oneof(
    fc.tuple(damaged(`version 1\n${ROW}`), fc.constant({ map: MAP })),
    fc.tuple(fc.constant(ROW), fc.record({ map: damaged(MAP) })),
    fc.tuple(damaged('S.#/..G'), fc.constant({})),
  );
  const outcomes = new Set<boolean>();
  const property = fc.property(inputs, ([text, options]) => {
    const refusal = refusalOf(() => [...puzzle.parse(text, options)].map((i) => aStar(i.problem)));
    expect(refusal?.[0] ?? '').not.toMatch(/\p{Cc}|undefined/u);
    outcomes.add(refusal === undefined);
  });
  fc.assert(property, { seed: 2, numRuns: 2500 });
  expect(outcomes.size).toBe(2);
});
