import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { folderWith, statespace } from '../../../../test-support/command.js';
import { pageTest } from './browser.js';

pageTest('a quiz prints each exercise on one page', async ({ page }) => {
  for (const [engines, pagesOfRules] of [
    ['bfs,dfs,uniform-cost,greedy,a-star,ida-star', 0],
    ['bfs,a-star,beam:2,hill-climbing,dfbnb,rbfs', 1],
  ] as const) {
    const out = join(folderWith(), 'quiz');
    expect(
      statespace(['quiz', '--count', '2', '--seed', '1', '--engine', engines, '--out', out]).status,
    ).toBe(0);
    await page.setContent(readFileSync(join(out, 'questions.html'), 'utf8'));
    for (const format of ['A4', 'Letter']) {
      const pages = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
      expect(pages, `${engines} on ${format}`).toHaveLength(2 + pagesOfRules);
    }
  }
});
