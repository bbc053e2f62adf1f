import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import { ROOT } from '../../../../test-support/command.js';
import { pageTest, type Reader } from './browser.js';

const example = (name: string) => readFileSync(join(ROOT, 'examples', name), 'utf8');
const LESSON_2 = 'instance=412753086&step=end&engine=bidirectional';

/** A bare problem of one move, with more members. */
const problemWith = (members: string) =>
  `export default { start: 0, isGoal: (n) => n === 1, moves: () => ['on'], apply: (n) => n + 1, ${members} };`;

/** Presses a save button, and opens the file in `viewer` as the XML that it is. */
async function save({ page, press }: Reader, name: string, viewer: Page): Promise<string[]> {
  const saving = page.waitForEvent('download');
  await press(`Save as SVG: ${name}`);
  const file = readFileSync(await (await saving).path());
  await viewer.goto(`data:image/svg+xml;base64,${file.toString('base64')}`);
  return viewer.locator('text').allTextContents();
}

/** The column in which the browser has drawn each `|` of the first lines, counted from the first. */
const barsIn = (lines: Locator, count: number) =>
  lines.evaluateAll((texts: SVGTextElement[], count) => {
    const places = texts.slice(0, count).map((text) => {
      const { x, width } = text.getExtentOfChar(text.textContent.indexOf('|'));
      return (x + width / 2) / width;
    });
    return places.map((place) => Math.round(place - places[0]) + 0);
  }, count);

/** The labels of the tree through which some edge runs. */
const crossedLabels = ({ page }: Reader) =>
  page.locator('.tree').evaluate((tree) => {
    const points = [...tree.querySelectorAll<SVGPathElement>('.edge:not(.meeting)')].flatMap(
      (edge) =>
        Array.from({ length: 41 }, (_, at) =>
          edge
            .getPointAtLength((edge.getTotalLength() * at) / 40)
            .matrixTransform(edge.getScreenCTM()!),
        ),
    );
    const isCrossed = (label: Element) => {
      const { left, right, top, bottom } = label.getBoundingClientRect();
      return points.some(({ x, y }) => x > left && x < right && y > top + 3 && y < bottom - 3);
    };
    const labels = [...tree.querySelectorAll('.figure, .move')];
    return labels.length > 0 && labels.filter(isCrossed).map((label) => label.textContent);
  });

describe('pictures', () => {
  pageTest('a text drawing keeps its shape, and is cut only with a mark', async (reader) => {
    const { page } = reader;
    const viewer = await page.context().newPage();
    await page.bringToFront();
    await reader.open('puzzle=own&heuristic=own&step=end');
    async function draw(lines: string[]) {
      const text = JSON.stringify(lines.join('\n'));
      await reader.run(problemWith(`text: ${text}, draw(n) { return this.text + n; }`));
      await page.locator('.tree .words', { hasText: lines[0].trim() }).first().waitFor();
    }

    await draw(['|spaces', '    |', '#  #  |  #', '\t|', '\x1b[31m#\x1b[0m|']);
    await save(reader, 'the tree', viewer);
    for (const lines of [page.locator('.tree .words'), page.locator('.story text')]) {
      expect(await barsIn(lines, 5)).toEqual([0, 4, 6, 8, 1]);
    }
    expect(await barsIn(viewer.locator('svg svg text', { hasText: '|' }), 5)).toEqual([
      0, 4, 6, 8, 1,
    ]);

    await draw(['|wide', '狼羊|', '🐺 █|']);
    const bars = await page
      .locator('.story tspan', { hasText: '|' })
      .evaluateAll((all) => all.map((bar) => Math.round(bar.getBoundingClientRect().x)));
    expect([bars[1] > bars[0], bars[2]]).toEqual([true, bars[1]]);

    const rows = (count: number) =>
      Array.from({ length: count }, (_, row) => `row ${row} of ${count}:`);
    await draw([...rows(19), '='.repeat(60)]);
    const whole = await page.locator('.tree .words').allTextContents();
    expect(whole).toEqual([0, 1].flatMap((n) => [...rows(19), '='.repeat(60) + n]));

    await draw([...rows(3), '='.repeat(200), ...rows(46)]);
    const cut = await page.locator('.story text').allTextContents();
    expect([cut[3], cut.length, cut.at(-1)]).toEqual([`${'='.repeat(99)}…`, 40, '… 11 more rows']);

    await reader.run(example('missionaries.ts'));
    await reader.sees('Solved in 11 moves.');
    const states = await page
      .locator('.tree .node')
      .evaluateAll((nodes) =>
        nodes.map((node) =>
          [...node.querySelectorAll('.words')].map((it) => it.textContent).join(''),
        ),
      );
    expect(states).toContain('{ missionaries: 0,  cannibals: 0,  boat: "far" }');

    // Whatever a built-in puzzle is drawn as, the reader's can be too.
    await reader.run(
      problemWith(`picture: 'ring', draw: (n) => ['a b c d e f', 'a d c b e f'][n]`),
    );
    await page.locator('.tree .token').first().waitFor();
    expect(await page.locator('.tree .turned').allTextContents()).toEqual(['d', 'c', 'b']);
    await reader.run(problemWith(`picture: 'stack', draw: (n) => 'no sizes ' + n`));
    await page.locator('.tree .words', { hasText: 'no sizes 1' }).waitFor();
    await reader.run(problemWith(`picture: 'rings'`));
    await reader.sees('no picture "rings"; did you mean ring?');
    // A puzzle may have a picture of its own.
    await reader.run(problemWith(`picture: 'cat.png', draw: (n) => 'cat ' + n`));
    await page.locator('.tree .words', { hasText: 'cat 1' }).waitFor();
    expect(await page.getByText('no picture').count()).toBe(0);

    // The first is a flip of four, though the outer two are alike. The second is no flip.
    for (const [stacks, turned, spatulas] of [
      [['2 1 3 2 5', '2 3 1 2 5'], '2312', 1],
      [['6 7 8 9', '6 7 9 8'], '98', 0],
    ] as const) {
      await reader.run(problemWith(`picture: 'stack', draw: (n) => ${JSON.stringify(stacks)}[n]`));
      await page
        .locator('.tree .pancake', { hasText: stacks[0].at(-1) })
        .first()
        .waitFor();
      expect((await page.locator('.tree .turned').allTextContents()).join('')).toBe(turned);
      expect(await page.locator('.tree .spatula').count()).toBe(spatulas);
    }
  });

  pageTest('pancakes are a stack and TopSpin a ring, with the part that turned', async (reader) => {
    const { page } = reader;
    const texts = (selector: string) => page.locator(`.story ${selector}`).allTextContents();
    const boxes = (selector: string) =>
      page
        .locator(`.story ${selector}`)
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
    async function afterOnlyMove(fields: string, move: string) {
      await reader.open(`${fields}&engine=bfs&step=end`);
      await page.locator('.moves').getByRole('button', { name: move, exact: true }).waitFor();
      expect(await texts('.turned')).toEqual([]);
      return () => page.locator('.moves div button').click();
    }

    await (
      await afterOnlyMove('puzzle=pancake&instance=3+2+1+4', '3')
    )();
    expect(await texts('.turned')).toEqual(['1', '2', '3']);
    const stack = await boxes('.pancake rect');
    const isUnder = (box: DOMRect, at: number) =>
      box.y > stack[at].y && box.width > stack[at].width;
    expect(stack.slice(1).map(isUnder)).toEqual([true, true, true]);

    const flip = await afterOnlyMove('puzzle=burnt-pancake&instance=-2+-1+3', '2');
    async function burntUp() {
      const [crusts, numbers] = [await boxes('.burnt'), await boxes('.pancake text')];
      const middle = ({ y, height }: DOMRect) => y + height / 2;
      return crusts.map((crust, at) => middle(crust) < middle(numbers[at]));
    }
    expect(await burntUp()).toEqual([true, true, false]);
    await flip();
    expect(await burntUp()).toEqual([false, false, false]);

    await (
      await afterOnlyMove('puzzle=topspin&instance=T9', 'T9')
    )();
    expect(await texts('.turned')).toEqual(['1', '2', '9', '10']);
    const [first, second, ...others] = await boxes('.token circle');
    expect([second.x > first.x, others.at(-1)!.x < first.x]).toEqual([true, true]);
    expect(await reader.violations()).toEqual([]);
  });

  pageTest('Save is offered only once there is a picture', async (reader) => {
    const { page } = reader;
    let letThrough = () => {};
    const isLetThrough = new Promise<void>((resolve) => (letThrough = resolve));
    await page
      .context()
      .route(/layout-worker/, (route) => isLetThrough.then(() => route.continue()));
    await reader.open('puzzle=graph&instance=romania');
    await reader.sees('Drawing the map…');
    const button = page.getByRole('button', { name: 'Save as SVG: the map' });
    expect(await button.count()).toBe(0);
    letThrough();
    await button.waitFor();
  });

  pageTest('two trees keep their labels clear, and their frontiers on a phone', async (reader) => {
    const { page } = reader;
    await reader.open(`${LESSON_2}-a-star&heuristic=manhattan`);
    await reader.sees('Solved in 6 moves.');
    expect(await crossedLabels(reader)).toEqual([]);
    await page.setViewportSize({ width: 390, height: 800 });
    await expect.poll(() => crossedLabels(reader), reader.patiently).toEqual([]);

    await reader.open(`${LESSON_2}-bfs`);
    await reader.sees('12 waiting');
    await reader.settled();
    // Of the twelve, one on each side is drawn as the state where the two meet.
    await expect.poll(() => page.locator('.tree .waiting').count(), reader.patiently).toBe(10);
    expect(await page.locator('.tree .backward.waiting').count()).toBe(3);
  });

  pageTest(
    'saved pictures explain themselves, and printed ones have no controls',
    async (reader) => {
      const viewer = await reader.page.context().newPage();
      await reader.page.bringToFront();
      await reader.open(
        'instance=412753086&engine=ida-star&heuristic=manhattan&rival-engine=bfs&step=end',
      );
      await reader.sees('Both paths cost 6.');
      expect(await save(reader, 'States held', viewer)).toEqual(
        expect.arrayContaining(['States held', 'step', 'states', 'A: IDA* · Manhattan', 'B: BFS']),
      );
      expect(await save(reader, 'A: Work by bound', viewer)).toEqual(
        expect.arrayContaining([
          'A: Work by bound, for IDA* · Manhattan',
          'bound',
          'new in this pass',
        ]),
      );
      expect(await save(reader, 'the tree', viewer)).toEqual(
        expect.arrayContaining(['IDA* · Manhattan, step 6', 'solution', 'cut off']),
      );

      await reader.page.emulateMedia({ media: 'print' });
      expect(await reader.page.getByRole('button', { name: /Step|Race|Save/ }).count()).toBe(0);
      expect(await reader.page.getByRole('img', { name: 'The search tree' }).count()).toBe(2);
    },
  );
});
