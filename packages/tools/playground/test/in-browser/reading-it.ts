import { readFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { describe, expect } from 'vitest';
import { LESSONS } from '../../src/view/lessons.js';
import { pageTest, type Reader } from './browser.js';

const ROMANIA = 'puzzle=graph&instance=romania&heuristic=estimates';

/** The points of a chart's line as a reader would take them from its axes, every label of which must agree. */
async function plottedIn(chart: Locator): Promise<number[][]> {
  const labelsAlong = (axis: 'x' | 'y', selector: string) =>
    chart
      .locator(selector)
      .evaluateAll(
        (labels, axis) =>
          labels.map((it) => [Number(it.getAttribute(axis)), Number(it.textContent)]),
        axis,
      );
  function scaleOf(labels: number[][]) {
    const [[from, least], [to, most]] = [labels[0], labels.at(-1)!];
    const valueAt = (place: number) => least + ((place - from) * (most - least)) / (to - from);
    for (const [place, value] of labels) expect(valueAt(place)).toBeCloseTo(value);
    return (place: number) => Number(valueAt(place).toFixed(2));
  }
  const stepAt = scaleOf(await labelsAlong('x', 'text[x]:not(g text)'));
  const levelAt = scaleOf(await labelsAlong('y', 'g > path + text'));
  const line = (await chart.locator('path[d*=V]').getAttribute('d'))!;
  return [...line.matchAll(/H([\d.]+)V([\d.]+)/g)].map(([, x, y]) => [stepAt(+x), levelAt(+y)]);
}

/** What reaches beyond the window, among all that is meant to be seen without scrolling. */
const beyondTheEdge = ({ page }: Reader) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, header button, .theatre .panel, .canvas, .chart')]
      .filter((element) => {
        const { right, bottom } = element.getBoundingClientRect();
        return right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      })
      .map((element) => element.className || element.tagName),
  );

describe('on a projector', () => {
  for (const viewport of [
    { width: 1024, height: 768 },
    { width: 1280, height: 720 },
  ]) {
    pageTest(
      `each lesson fits ${viewport.width}x${viewport.height} whole, at its start and its end`,
      async (reader) => {
        await reader.open();
        for (const { title } of LESSONS) {
          await reader.press(new RegExp(title.replace('*', '.')));
          for (const button of ['Step', 'Run to the end']) {
            await reader.press(button);
            await reader.settled();
            expect(await beyondTheEdge(reader), title).toEqual([]);
            const { height } = (await reader.page.locator('.canvas').first().boundingBox())!;
            expect(height, title).toBeGreaterThan(150);
          }
          if (title.startsWith('IDA*')) await reader.sees('A: Work by bound');
        }
      },
      { viewport },
    );
  }

  pageTest(
    'an embedded view is the picture and the step controls, within its frame',
    async (reader) => {
      for (const fields of [
        ROMANIA,
        'instance=867254301&rival-engine=greedy',
        `${ROMANIA}&predict=1`,
      ]) {
        await reader.open(`embed=1&step=2&${fields}`);
        // A new link changes only the hash, so the last view stays up for a moment.
        await reader.sees('Step 2 of');
        await reader.press('Step');
        await reader.sees('Step 3 of');
        await reader.page.locator('.picture').first().waitFor();
        expect(await beyondTheEdge(reader)).toEqual([]);
        expect(await reader.page.locator('header, .sidebar, .pseudocode').count()).toBe(0);
      }
    },
    { viewport: { width: 760, height: 520 } },
  );

  pageTest(
    'a map is legible, keeps its estimates, and can be dragged and zoomed',
    async (reader) => {
      const { page } = reader;
      const node = (name: string) => page.locator('.graph .node', { hasText: name });
      const boxOf = async (name: string) => (await node(name).boundingBox())!;
      await reader.open(`${ROMANIA}&step=2`);
      expect(await node('Sibiu').locator('.caption').textContent()).toBe('h 253 f 393');
      const scale = await node('Sibiu').evaluate((it: SVGGraphicsElement) => it.getScreenCTM()!.a);
      expect(14 * scale).toBeGreaterThan(9);

      const { x, y, width } = await boxOf('Neamt');
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down();
      await page.mouse.move(x + 39, y + 9);
      await page.mouse.up();
      await expect
        .poll(async () => (await boxOf('Neamt')).x, reader.patiently)
        .toBeCloseTo(x + 30, -0.5);
      await reader.press('Zoom in');
      await expect
        .poll(async () => (await boxOf('Neamt')).width / width, reader.patiently)
        .toBeCloseTo(1.3, 1);
    },
    { viewport: { width: 1024, height: 768 } },
  );

  pageTest('a long list of moves follows the solution, and keeps its beginning', async (reader) => {
    await reader.open(`puzzle=grid&instance=S${'.'.repeat(98)}G&step=end`);
    const moves = reader.page.locator('.moves div button');
    await moves.nth(90).dispatchEvent('click');
    await reader.page.locator('.moves [aria-pressed=true]').waitFor();
    const [list, move] = [reader.page.locator('.moves div'), moves.nth(90)];
    const [{ x, width }, at] = [(await list.boundingBox())!, (await move.boundingBox())!.x];
    expect([await moves.count(), at > x && at < x + width]).toEqual([99, true]);
  });

  pageTest('each picture saves as an SVG that needs nothing else', async (reader) => {
    const { page } = reader;
    await reader.open(`${ROMANIA}&step=2`);
    await page.locator('.graph').waitFor();
    const blank = await page.context().newPage();
    for (const [picture, name] of [
      ['Map', 'the map'],
      ['Tree', 'the tree'],
      ['Tree', 'f of each state expanded'],
    ]) {
      await reader.press(picture);
      const saving = page.waitForEvent('download');
      await reader.press(`Save as SVG: ${name}`);
      await blank.setContent(readFileSync(await (await saving).path(), 'utf8'));
      const saved = blank.locator('svg svg').first();
      const isChart = !name.startsWith('the');
      const shown = page.locator(isChart ? '.chart' : '.picture');
      const shape = isChart ? 'circle, path[d*=V]' : 'rect';
      const paints = (shapes: Element[]) =>
        shapes.map((it) => getComputedStyle(it)).map(({ fill, stroke }) => [fill, stroke]);
      expect(await saved.locator(shape).evaluateAll(paints)).toEqual(
        await shown.locator(shape).evaluateAll(paints),
      );
      if (isChart) {
        // A chart is saved larger, so it is read off its own axes. Arad has f = 366, and Sibiu 393.
        for (const chart of [saved, shown]) {
          expect(await plottedIn(chart)).toEqual([
            [1, 366],
            [2, 393],
          ]);
        }
      } else {
        expect(await saved.locator('text').allTextContents()).toEqual(
          await shown.locator('text').allTextContents(),
        );
      }
    }
  });
});

describe('what the page says', () => {
  pageTest('a race tells the page’s limit from a proof', async (reader) => {
    await reader.open(
      'puzzle=grid&instance=S..%23G/...%23./...%23.&engine=bfs&duplicates=none&rival-engine=greedy&step=end',
    );
    await reader.sees('A was stopped at this page’s limit');
    await reader.open('puzzle=grid&instance=S%23G&rival-engine=bfs&step=end');
    await reader.sees('A proved that there is no solution');
  });

  pageTest('rules that an engine cannot follow are not offered', async (reader) => {
    const barred = (label: string) => reader.field(label).locator(':disabled').allTextContents();
    await reader.open('instance=867254301&engine=bfs&ties=lifo&step=100');
    await reader.sees('BFS has no priority queue, so it ignores this.');
    await reader.sees(/the first 40 of \d+ waiting/);
    await reader.sees('u, l, r and d move the blank');
    expect(await barred('Ties go to')).toEqual(['The highest g', 'The newest (LIFO)']);
    await reader.choose('Engine', 'IDA*');
    expect(await barred('Duplicates')).toContain('Reopen when cheaper');
    await reader.choose('Engine', 'Beam');
    await reader.field('Width').fill('3');
    await reader.sees('Beam (3)');
  });

  pageTest('a fault is shown at its own field', async (reader) => {
    await reader.open('instance=123456708&goal=1123');
    await reader.page.getByRole('alert').waitFor();
    const isInvalid = (label: string) => reader.field(label).getAttribute('aria-invalid');
    expect([await isInvalid('Start'), await isInvalid('Goal')]).toEqual(['false', 'true']);
  });

  pageTest('Space plays after a button has been clicked', async (reader) => {
    await reader.open('instance=867254301');
    await reader.press('Step');
    await reader.page.keyboard.press('Space');
    await reader.sees('Pause');
  });
});
