import { describe, expect } from 'vitest';
import { pageTest, type Reader } from './browser.js';

const countOf = async ({ page }: Reader, name: string, card = 0) => {
  const counts = page.locator('.counts').nth(card).locator('div');
  const count = counts.filter({ has: page.getByText(name, { exact: true }) }).locator('dd');
  return Number((await count.innerText()).replaceAll(',', ''));
};

async function playToTheEnd(reader: Reader) {
  await reader.choose('Speed', '1,000 steps/s');
  await reader.press('Play');
  await reader.sees(/^Step ([\d,]+) of \1$/);
  await reader.settled();
}

describe('costs and better answers', () => {
  pageTest('the last two lessons do what they say, and terrain can be painted', async (reader) => {
    const { page } = reader;
    await reader.open();
    await reader.press(/A good answer now/);
    await reader.sees('Best so far, 31 moves');
    const chart = page.getByRole('img', { name: /^Best cost and lower bound/ });
    expect(await chart.getAttribute('aria-label')).toMatch(/best: 31; lower bound: 11$/);
    await playToTheEnd(reader);
    await reader.sees('The lower bound has met the best cost.');
    expect(await chart.getAttribute('aria-label')).toMatch(/best: 21; lower bound: 21$/);
    expect(await reader.violations()).toEqual([]);

    await reader.press('Race');
    await reader.press('Run to the end');
    await reader.sees('Both paths cost 21.');
    await page.getByRole('img', { name: 'Best cost so far. A: 21; B: 21' }).waitFor();

    // Straight through are 5 cells of 1, 4 of 3 and 5 of 9. The way round is 6 moves longer.
    await reader.press(/Fewest moves is not/);
    await reader.sees('Step 20 of');
    await playToTheEnd(reader);
    expect(await reader.textOf('.headline')).toEqual([
      'Solved in 14 moves, at cost 62.',
      'Solved in 20 moves, at cost 20.',
    ]);
    await reader.choose('Engine A', 'A*');
    await reader.press('Run to the end');
    await reader.sees('Both paths cost 20. A expanded fewer states');

    await reader.press('One search');
    await reader.press('Cost 5');
    await reader.dragOnGrid([17, 7], [7, 0], [8, 0]);
    await reader.sees('moves, at cost 28.');
    await reader.press('Wall');
    await reader.dragOnGrid([17, 7], [0, 0], [0, 1]);
    const drawing = await reader.field('Map').inputValue();
    expect(drawing).toMatch(/^#......55........\n#.....33333......\n/);
    const shades = await page
      .locator('.terrain path')
      .evaluateAll((paths) => paths.map((path) => Number(getComputedStyle(path).opacity)));
    const [five, three, nine] = shades;
    expect([shades.length, three < five, five < nine]).toEqual([3, true, true]);
    expect(await reader.violations()).toEqual([]);
    await page.reload();
    await reader.sees('moves, at cost 28.');
    expect(await reader.field('Map').inputValue()).toBe(drawing);
  });

  pageTest(
    'the brushes are in sight with the map, and no control is cut off',
    async (reader) => {
      const { page } = reader;
      const boxOf = async (selector: string) =>
        (await page.locator(selector).first().boundingBox())!;
      await reader.open('puzzle=grid&instance=S..../...../....G');
      await page.locator('.ground').waitFor();
      const [panel, button] = [await boxOf('.sidebar .panel'), await boxOf('text=Clear walls')];
      expect(button.x + button.width).toBeLessThan(panel.x + panel.width);

      await page.setViewportSize({ width: 390, height: 800 });
      expect(await page.getByRole('group', { name: 'Brush' }).count()).toBe(1);
      await reader.press('Cost 5');
      const [brushes, map] = [await boxOf('.brushes:visible'), await boxOf('.ground')];
      expect(Math.abs(map.y - brushes.y)).toBeLessThan(100);
      await reader.dragOnGrid([5, 3], [1, 1], [2, 1]);
      expect(await reader.field('Map').inputValue()).toBe('S....\n.55..\n....G');
    },
    { viewport: { width: 1024, height: 768 } },
  );

  pageTest('any cube is solved, shuffled or painted', async (reader) => {
    const { page } = reader;
    const paint = async (colour: string, sticker: string) => {
      await reader.press(new RegExp(`^${colour}:`));
      await reader.press(new RegExp(`^${sticker}:`));
    };
    await reader.open('engine=bfs&heuristic=manhattan');
    // This looks at every frame, since the tables may be built in half a second.
    const isBuilding = () => document.querySelector('progress')?.value > 0;
    await Promise.all([page.waitForFunction(isBuilding), reader.choose('Puzzle', 'Rubik’s cube')]);
    await reader.sees('Solved in 4 moves.');

    await reader.press('Shuffle');
    await reader.sees(/^Best (so far,|found:) \d\d moves/);
    const workers = page.workers();
    await page.keyboard.press('Escape');
    await reader.settled();
    const [best, bound] = [await countOf(reader, 'best'), await countOf(reader, 'lower bound')];
    expect(0 < bound && bound < best && best < 30).toBe(true);
    expect(await reader.violations()).toEqual([]);
    const scramble = await reader.field('Instance').inputValue();
    const [solution] = await reader.textOf('.solutions-found code');
    expect([scramble, solution].map((moves) => moves.split(' ').length)).toEqual([25, best]);
    await reader.field('Instance').fill(`${scramble} ${solution}`);
    await reader.sees('Solved in 0 moves.');
    // Stop has kept the worker, and so its tables.
    expect(page.workers().map((worker) => workers.includes(worker))).toEqual([true]);

    await paint('Green', 'Up 8');
    await reader.sees('there are 10 of G, 8 of W');
    await expect.poll(() => page.url(), reader.patiently).toContain('WWWWWWWGW');
    await page.reload();
    await page.getByRole('button', { name: 'Up 8: Green' }).waitFor();
    await paint('White', 'Front 2');
    await reader.sees('the edge at UF is flipped');

    await reader.choose('Puzzle', 'Eight-puzzle');
    await reader.sees('A* · Manhattan');
    await reader.choose('Puzzle', 'Rubik’s cube');
    await page.getByRole('button', { name: 'Front 2: White' }).waitFor();
  });
});
