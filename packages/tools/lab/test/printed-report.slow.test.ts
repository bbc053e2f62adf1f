import { htmlReport } from '@statespace/lab';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../../test-support/find-browser.js';
import { counting, madeUpRuns } from './made-up-runs.js';

const executablePath = findBrowser();
/** 210 mm less two margins of 15 mm, at 96 pixels to the inch. */
const A4_WIDTH = 680;

test.skipIf(!executablePath)('every column of a printed report fits on A4', async () => {
  const runs = madeUpRuns({
    'heuristics/linear-conflict-with-corner-tiles.ts': counting(1e9, 3e9, 2e7),
    'heuristics/manhattan-distance-with-last-moves.ts': counting(5e10, 1e9, 7e10),
  });
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: A4_WIDTH, height: 1000 } });
  await page.emulateMedia({ media: 'print' });
  await page.setContent(await htmlReport(runs));
  const edges = await page.$$eval('table', (all) =>
    all.map((one) => one.getBoundingClientRect().right),
  );
  expect(edges.length).toBeGreaterThan(2);
  expect(Math.max(...edges)).toBeLessThanOrEqual(A4_WIDTH);
});
