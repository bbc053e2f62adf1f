import { expect, test } from 'vitest';
import { LESSONS } from '../src/view/lessons.js';
import { readLink, writeLink } from '../src/view/link.js';
import { frameAt, ROMANIA, setupAt, subjectFor } from './frames.js';

test('a version-1 link means what it always has', () => {
  const link =
    '#v=1&puzzle=eight-puzzle&engine=bfs&rival-engine=weighted-a-star&rival-heuristic=own' +
    '&rival-weight=1.5&goal=blank-first&cost=tile&move-names=tile&move-order=udlr&ties=fifo' +
    '&goal-test=expand&duplicates=generated&picture=outline&step=7&instance=1,2,5,3,4,0,6,7,8' +
    '&code=export+default+()+%3D%3E+0';
  expect(readLink(link)).toEqual({
    puzzle: 'eight-puzzle',
    instance: '1,2,5,3,4,0,6,7,8',
    variations: { goal: 'blank-first', cost: 'tile', moveNames: 'tile' },
    rules: { moveOrder: 'udlr', ties: 'fifo', goalTest: 'expand', duplicates: 'generated' },
    contestants: [
      { engine: 'bfs', heuristic: 'zero' },
      { engine: 'weighted-a-star', heuristic: 'own', parameter: '1.5' },
    ],
    code: 'export default () => 0',
    picture: 'outline',
    step: 7,
  });
});

test('the fields that a version-1 link leaves out have fixed meanings', () => {
  expect(readLink('#v=1&added-later=1')).toEqual({
    puzzle: 'eight-puzzle',
    instance: '',
    variations: {},
    rules: {},
    contestants: [{ engine: 'a-star', heuristic: 'zero' }],
    code: '',
    picture: 'map',
    step: 0,
  });
});

test('a view survives being written as a link, whatever its text holds', () => {
  const instance = 'start: 北京 & 100% #1\r\n"a+b" > <c>: 5\n';
  for (const { view } of LESSONS) {
    const varied = { ...view, instance, step: Infinity };
    expect(readLink(new URL(writeLink(varied), 'http://localhost/').hash)).toEqual(varied);
  }
});

test('a weighted A* with no weight in its link has the weight 2', () => {
  expect(subjectFor(setupAt(`${ROMANIA}&engine=weighted-a-star`)).engine.f).toBe('g + 2 × h');
  expect(() => subjectFor(setupAt(`${ROMANIA}&engine=weighted-a-star&weight=NaN`))).toThrow(
    '1 or more',
  );
});

test('the fields that came later survive too', () => {
  const later = 'embed=1&predict=1&engine=beam&heuristic=zero&width=3&option.exactNames=true';
  const link = `#v=2&puzzle=graph&${later}&picture=map&instance=A-B&pick=1&step=2`;
  expect(writeLink(readLink(link))).toBe(link);
});

test('a link ends in nothing that a mail program would trim', () => {
  expect(writeLink(readLink('#v=1&puzzle=grid&instance=S.G%0A...'))).toMatch(/\w$/);
});

test.each([
  ['#puzzle=graph', 'no version'],
  ['#v=3', 'it is version 3, and this page reads versions 1 and 2'],
  ['#v=1&engine=a-stra', 'did you mean a-star?'],
  ['#v=1&puzzle=constructor', 'there is no puzzle "constructor"'],
  ['#v=1&puzzle=graph&heuristic=manhattan', 'there is no heuristic "manhattan"'],
  ['#v=1&step=-1', 'whole number'],
  ['#v=1&pick=0', '1 or more'],
])('the link %s is refused with its cause', (link, cause) => {
  expect(() => readLink(link)).toThrow(cause);
});

test('a version-1 link keeps 01 and 1 as two nodes, which version 2 refuses', () => {
  const fields = 'puzzle=graph&instance=01+2+5%0A2+3+5%0A1+3+20&start=1&goal=3';
  const opened = (version: number) => {
    const { variations } = readLink(`#v=${version}&${fields}`);
    return frameAt({ ...setupAt(fields), variations }, 100).ending?.solution?.cost;
  };
  expect(opened(1)).toBe(20);
  expect(() => opened(2)).toThrow('looks like');
});
