// The main paths, in Firefox. The details are tested in Chromium, by page.slow.test.ts.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import serveStatic from 'serve-static';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';
import { findFirefox } from '../../../test-support/find-browser.js';
import { launchFirefox, Reader } from './in-firefox/reader.js';
import { serve } from './serve.js';

const ABSENT = 'no Firefox was found; install it, or set FIREFOX_PATH';
const ROMANIA = 'puzzle=graph&instance=romania&heuristic=estimates';

let reader: Reader;
let downloads: string;

beforeAll(async () => {
  const executablePath = findFirefox();
  if (!executablePath) {
    if (process.env.STATESPACE_REQUIRE_BROWSER) throw new Error(ABSENT);
    return void process.stderr.write(`The playground's Firefox tests are skipped: ${ABSENT}.\n`);
  }
  downloads = mkdtempSync(join(tmpdir(), 'statespace-test-'));
  const browser = await launchFirefox(executablePath, downloads);
  const server = await serve();
  reader = new Reader(await browser.newPage(), server.address);
  return async () => {
    server.close();
    await browser.close();
    rmSync(downloads, { recursive: true, force: true });
  };
});

/** The tests share one page. Each fails on an error in it. */
function firefoxTest(name: string, body: () => Promise<void>) {
  test(name, async ({ skip }) => {
    if (!reader) return skip(ABSENT);
    await body();
    expect(reader.faults.splice(0)).toEqual([]);
  });
}

/** Serves a folder as a course site would, and gives its address. */
async function host(folder: string): Promise<string> {
  const files = serveStatic(folder);
  const server = createServer((request, response) =>
    files(request, response, () => response.writeHead(404).end()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

firefoxTest('a search is stepped, run and raced', async () => {
  await reader.open(`${ROMANIA}&step=1`);
  await reader.sees('Step 1 of 5');
  await reader.press('Step');
  await reader.sees('140 + 253 = 393');
  await reader.page.keyboard.press('ArrowLeft');
  await reader.sees('Step 1 of 5');
  await reader.press('Run to the end');
  await reader.sees('Solved in 4 moves, at cost 418.');
  await reader.press('Race');
  await reader.press('Run to the end');
  await reader.sees('The costs differ: 418 for A, 450 for B.');
});

firefoxTest('Predict is answered on the map', async () => {
  await reader.open(`${ROMANIA}&predict=1&step=1`);
  await reader.sees('Step 1 of 5');
  await reader.settled();
  await reader.page.locator('.graph .name::-p-text(Sibiu)').click();
  await reader.sees('Score: 1 of 1');
  await reader.sees('Step 2 of 5');
});

firefoxTest('a saved picture is a well-formed SVG of the map', async () => {
  const saved = () => readFileSync(join(downloads, 'the-map.svg'), 'utf8');
  await reader.open(`${ROMANIA}&step=end`);
  await reader.sees('at cost 418.');
  await reader.page.waitForSelector('.graph');
  await reader.press('Save as SVG: the map');
  await expect.poll(saved, reader.patiently).toMatch(/<\/svg>\s*$/);
  const texts = await reader.page.evaluate((file) => {
    const svg = new DOMParser().parseFromString(file, 'image/svg+xml');
    return [...svg.querySelectorAll('text')].map(({ textContent }) => textContent);
  }, saved());
  expect(texts).toEqual(expect.arrayContaining(['Arad', 'Bucharest', 'solution']));
});

firefoxTest('a heuristic is run, stopped and checked, and outlasts the page', async () => {
  await reader.open(ROMANIA);
  await reader.press('Write your own');
  await reader.run('\n\nexport default () => lost;');
  await reader.sees('Line 3 of your code: lost is not defined');
  await reader.run('export default () => { for (;;); };');
  await reader.sees('Checking…');
  await reader.press('Stop');
  await reader.sees('Stopped before the check ended.');
  const code = 'export default (): number => 500;';
  await reader.run(code);
  await reader.sees('Error: inadmissible');
  // Neither the tab nor the new address holds the code, so it can only come from the drafts.
  await reader.page.evaluate(() => sessionStorage.clear());
  await reader.page.goto('about:blank');
  await reader.open(ROMANIA);
  await reader.press('Write your own');
  await reader.sees(code);
});

firefoxTest('a grid is painted, and its link restores it', async () => {
  const { page } = reader;
  const typed = () => page.$eval('textarea', ({ value }) => value);
  await reader.open('puzzle=grid&instance=S..G/..../....&engine=uniform-cost&step=end');
  await reader.sees('Solved in 3 moves.');
  await reader.dragOnGrid([4, 3], [1, 0], [1, 1]);
  await reader.sees('Solved in 7 moves.');
  // The brushes also stand above the map, where only a narrow screen shows them.
  await page.locator('.sidebar [aria-label="Cost 9"]').click();
  await reader.dragOnGrid([4, 3], [1, 2], [1, 2]);
  await reader.sees('Solved in 7 moves, at cost 15.');
  await reader.press('Copy link');
  await reader.sees('Link copied');
  // A script may not read the clipboard, so the link is pasted.
  await page.goto('data:text/html,<!doctype html><textarea></textarea>');
  await page.focus('textarea');
  await reader.shortcut('v');
  await page.goto(await typed());
  await reader.sees('Solved in 7 moves, at cost 15.');
  expect(await typed()).toBe('S#.G\n.#..\n.9..');
});

firefoxTest('an exported site runs its own heuristic, from any path', async () => {
  const cwd = folderWith({ 'seven.js': 'export default (city) => (city === "Arad" ? 7 : 0);' });
  const args = 'playground graph romania --heuristic seven.js --out course/week-1';
  expect(statespace(args.split(' '), { cwd })).toMatchObject({ status: 0 });
  await reader.page.goto(`${await host(cwd)}course/week-1/`);
  await reader.sees('f = 7');
  await reader.press('Run to the end');
  await reader.sees('Solved in 4 moves, at cost 418.');
});

firefoxTest('the HTML report shows its tables and charts', async () => {
  const { page } = reader;
  const cwd = folderWith({ 'boards.txt': '123456708\n152406738\n724506831\n' });
  const args = 'compare eight-puzzle --file boards.txt --engine bfs,a-star --report report.html';
  expect(statespace(args.split(' '), { cwd })).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(join(cwd, 'report.html')).href);
  expect(await page.$eval('table', ({ innerText }) => innerText)).toMatch(/bfs.*a-star/s);
  const heights = await page.$$eval('svg', (all) => all.map((svg) => svg.getBBox().height));
  expect(Math.max(...heights)).toBeGreaterThan(100);
});
