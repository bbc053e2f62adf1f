import { seededRandom } from '@statespace/core/internal';
import { expect, test } from 'vitest';
import { painted, redrawn, withEnd, withWalls } from '../src/controls/grid-edits.js';
import { readLink, writeLink } from '../src/view/link.js';
import { instanceIfValid } from '../src/view/puzzles.js';

const viewOf = (instance: string, fields = '') =>
  readLink(`#v=2&puzzle=grid&instance=${encodeURIComponent(instance)}&${fields}`);
const gridOf = (instance: string, fields = '') => instanceIfValid(viewOf(instance, fields));

test('costs from 2 to 9 are drawn as their digits', () => {
  const drawing = painted(gridOf('S.3G/.#..'), ([x, y]) => (y === 1 && x < 2 ? 9 : undefined));
  expect(drawing).toBe('S.3G\n99..');
});

test('clearing the walls leaves the terrain', () => {
  expect(withWalls(gridOf('S#3G'), () => false)).toBe('S.3G');
});

test('an end that is dragged over terrain costs as much, and leaves it as it was', () => {
  const onHill = gridOf(withEnd(gridOf('S7.G'), 'goal', [1, 0]));
  expect(onHill.cost([0, 0], 'right')).toBe(7);
  expect(withEnd(onHill, 'goal', [2, 0])).toBe('S7G.');
});

test('costs given by an option outlast an edit and a link', () => {
  const view = viewOf('S~f.G', 'option.costs=~=12,f=0.5&brush=5');
  const drawing = painted(instanceIfValid(view), ([x]) => (x === 3 ? 5 : undefined));
  const copied = readLink(writeLink({ ...view, ...redrawn(view, drawing) }));
  expect(instanceIfValid(copied).map.costs).toEqual([[1, 12, 0.5, 5, 1]]);
  expect(copied.brush).toBe(5);
});

test('whatever is painted on a map of any shape reads back as it was painted', () => {
  const random = seededRandom(1);
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
  for (let trial = 0; trial < 200; trial++) {
    const [width, height] = [oneOf([1, 2, 3, 5]), oneOf([2, 3, 4])];
    const palette = oneOf([
      [1, 2, 3, Infinity],
      [2, 3],
      [0, 1, 2.5, 10, Infinity],
    ]);
    const costs = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => oneOf(palette)),
    );
    costs[height - 1][0] = 1;
    const blank = [...Array(height - 1).fill(''), '*'].map((row) => row.padEnd(width, '.'));
    const drawing = painted(gridOf(blank.join('\n')), ([x, y]) => costs[y][x]);
    const { map, start } = gridOf(drawing);
    const plain = map.rows.map((row) => [...row].map((at) => (at === '.' ? 1 : Infinity)));
    expect([map.costs ?? plain, start], drawing).toEqual([costs, [0, height - 1]]);
  }
});
