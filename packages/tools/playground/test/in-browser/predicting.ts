import { expect } from 'vitest';
import { pageTest } from './browser.js';

pageTest(
  'Predict is played by keyboard, explains a wrong pick and keeps the score',
  async (reader) => {
    const { page } = reader;
    async function pick(city: string) {
      await reader.settled();
      const key = await page
        .locator('.predict button', { hasText: city })
        .locator('kbd')
        .innerText();
      await page.keyboard.press(key);
    }
    await reader.open('puzzle=graph&instance=romania&heuristic=estimates');
    await reader.press('Predict');
    await reader.sees('Step 1 of 5');
    expect(await page.locator('.frontier').count()).toBe(0);
    await pick('Zerind');
    await reader.sees('It has f = g + h = 449, and another has a lower f.');
    expect(await reader.violations()).toEqual([]);
    for (const [at, city] of ['Sibiu', 'Rimnicu Vilcea', 'Fagaras', 'Pitesti'].entries()) {
      await pick(city);
      await reader.sees(`Step ${at + 2} of 5`);
    }
    await pick('Bucharest');
    await reader.sees('Solved in 4 moves, at cost 418.');
    await reader.sees('Score: 4 of 5');
  },
);

const ROMANIA = 'puzzle=graph&instance=romania&heuristic=estimates&predict=1';

pageTest('in Predict, a double click gives one answer', async (reader) => {
  const { mouse } = reader.page;
  await reader.open(`${ROMANIA}&step=1`);
  await reader.page.locator('.predict button', { hasText: 'Sibiu' }).click();
  await reader.sees('Step 2 of 5');
  await reader.settled();
  await reader.page.locator('.predict button', { hasText: 'Fagaras' }).hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  expect(await reader.textOf('.score')).toEqual(['Score: 1 of 1']);
});

pageTest('Predict’s score outlasts a reload, until Start again', async (reader) => {
  await reader.open('puzzle=graph&instance=romania');
  await reader.choose('Heuristic', 'The graph’s estimates');
  await reader.press('Predict');
  await reader.settled();
  await reader.page.locator('.predict button', { hasText: 'Sibiu' }).click();
  await reader.sees('Step 2 of 5');
  await reader.page.reload();
  await reader.sees('Score: 1 of 1');
  await reader.press('Start again');
  await reader.sees('Score: 0 of 0');
  await reader.sees('Step 1 of 5');
});

pageTest('Predict is answered on a map, a tree or a grid', async (reader) => {
  const click = async (city: string) => {
    await reader.settled();
    await reader.page
      .locator('.picture .node', { hasText: city })
      .locator('.frame')
      .click({ force: true });
  };
  await reader.open(`${ROMANIA}&step=1`);
  await click('Neamt');
  await reader.sees('That state is not among the choices.');
  await click('Sibiu');
  await reader.sees('Step 2 of 5');
  await reader.press('Tree');
  await click('Fagaras');
  await reader.sees('Score: 1 of 2');

  await reader.open('puzzle=grid&instance=S..G/....&heuristic=manhattan&predict=1&step=1');
  await reader.sees('Step 1 of 3');
  await reader.dragOnGrid([4, 2], [1, 0], [1, 0]);
  await reader.sees('Step 2 of 3');
  expect(await reader.field('Map').inputValue()).toBe('S..G/....');
});

pageTest('Predict’s narration gives no answer away', async (reader) => {
  await reader.open(`${ROMANIA}&step=2`);
  await reader.sees('Step 2 of 5');
  expect((await reader.textOf('.story')).join()).not.toMatch(/the next|Rimnicu|Timisoara/);
  await reader.open(`${ROMANIA}&engine=beam:2&step=2`);
  await reader.sees('Beam (2)');
  await reader.settled();
  await reader.page.locator('.predict button', { hasText: 'Fagaras' }).click();
  await reader.page.locator('.feedback', { hasText: 'a layer is finished' }).waitFor();
});

pageTest(
  'on a phone, what Predict says of a tap is in sight with the map',
  async (reader) => {
    const { page } = reader;
    await reader.open(`${ROMANIA}&step=1`);
    await reader.sees('Step 1 of 5');
    await reader.settled();
    await page.locator('.graph .node', { hasText: 'Zerind' }).tap();
    await reader.sees('another has a lower f');
    const map = (await page.locator('.graph').boundingBox())!;
    const words = (await page.locator('.feedback').boundingBox())!;
    expect(words.y + words.height - map.y).toBeLessThan(page.viewportSize()!.height);
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true },
);
