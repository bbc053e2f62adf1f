import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { redrawn } from '../src/controls/grid-edits.js';
import { readLink, writeLink } from '../src/view/link.js';
import { instanceIfValid } from '../src/view/puzzles.js';
import { keep, versionsIn } from '../src/view/versions.js';

/** What the first release left in a browser: a maze set to four ways, then one left at eight. */
const { link, storage } = JSON.parse(
  readFileSync(new URL('fixtures/version-1-drawn-grid.json', import.meta.url), 'utf8'),
);
const MOVING_AI = 'instance=height 1/width 2/map/..&start=0,0&goal=1,0';
const waysOf = (view) => instanceIfValid(view).ways;

test.each([
  [link, 8],
  [`${link}&ways=4`, 4],
  ['#v=2&puzzle=grid&instance=S.G', 4],
  ['#v=2&puzzle=grid&instance=S.G&ways=8', 8],
  [`#v=2&puzzle=grid&${MOVING_AI}`, 8],
])('%s has %d ways, and so has the link that is copied from it', (fragment, ways) => {
  const view = readLink(fragment);
  expect([view, readLink(writeLink(view))].map(waysOf)).toEqual([ways, ways]);
});

test('digits under named walls are floor in a link of version 1, and costs in a later one', () => {
  const costsIn = (version) =>
    instanceIfValid(readLink(`#v=${version}&puzzle=grid&instance=S9XG&option.walls=X`)).map.costs;
  expect(costsIn(1)).toBeUndefined();
  expect(costsIn(2)).toEqual([[1, 9, Infinity, 1]]);
});

test('drawing on a Moving AI map leaves it eight-way', () => {
  const view = readLink(`#v=2&puzzle=grid&${MOVING_AI}`);
  expect(waysOf({ ...view, ...redrawn(view, 'SG') })).toBe(8);
});

beforeEach(() => {
  const items = new Map(Object.entries(storage));
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
  return () => vi.unstubAllGlobals();
});

test('drafts of version 1 keep their ways beside a new one, which is four-way', () => {
  const waysOfDrafts = () =>
    versionsIn('instance grid').map((text) => waysOf({ puzzle: 'grid', ...JSON.parse(text) }));
  expect(waysOfDrafts()).toEqual([4, 8]);
  keep('instance grid', JSON.stringify({ instance: 'S.G', variations: {} }));
  expect(waysOfDrafts()).toEqual([4, 8, 4]);
});
