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
