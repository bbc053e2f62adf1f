import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { folderWith, ROOT, statespace } from '../../../../test-support/command.js';
import { TEMPLATES } from '../../src/code/templates.js';
import { pageTest, Reader } from './browser.js';

const PANCAKES = join(ROOT, 'examples', 'pancakes.ts');
const COUNTER = {
  'count.ts': `import { step } from './rules';
export default { start: 0, isGoal: (n: number) => n === 12, moves: () => ['up'], apply: step };
export const draw = (n: number) => 'at ' + n;`,
  'rules.ts': 'export const step = (n: number) => n + 3;',
};

describe('any puzzle', () => {
  pageTest('a Puzzle in a file opens with its instances and heuristics', async (reader) => {
    const folder = folderWith({ 'stacks.txt': '2 1 3\n3 1 2\n', 'mine.ts': TEMPLATES.engine });
    const files = ['--file', join(folder, 'stacks.txt'), '--engine', join(folder, 'mine.ts')];
    await reader.openServed([PANCAKES, ...files]);
    await reader.sees('Eager A*');
    await reader.choose('Heuristic', 'gaps');
    await reader.choose('Which of them', '2');
    await reader.press('Race');
    await reader.press('Run to the end');
    await reader.sees('Both paths cost 2.');
  });

  pageTest('the page follows a file and its imports as they are saved', async (reader) => {
    const folder = folderWith(COUNTER);
    const save = (text: string) => writeFileSync(join(folder, 'rules.ts'), text);
    await reader.openServed([join(folder, 'count.ts')]);
    await reader.sees('at 3');
    await reader.press('Run to the end');
    await reader.sees('Solved in 4 moves.');
    save('export const step = (n: number) => n +;');
    await reader.sees('rules.ts:1: Unexpected');
    save('\nexport const step = (n: number) => n + missing;');
    await reader.sees('Line 2 of rules.ts: missing is not defined');
    save('export const step = (n: number) => n + 2;');
    await reader.sees('Solved in 6 moves.');
  });

  pageTest(
    '--out writes a page that works from any folder of a site',
    async ({ page, address }) => {
      const [site, folder] = [join(folderWith(), 'site'), `${address}course/week-3/`];
      expect(statespace(['playground', PANCAKES, '--size', '5', '--out', site]).status).toBe(0);
      expect(readFileSync(join(site, 'user-files.js'), 'utf8')).not.toContain(ROOT);
      await page.context().route(`${address}**`, (route) => {
        const url = route.request().url();
        if (!url.startsWith(folder)) return route.abort();
        return route.fulfill({ path: join(site, url.slice(folder.length) || 'index.html') });
      });
      const reader = new Reader(page, folder);
      await reader.open();
      await reader.press('Run to the end');
      await reader.sees(/Solved in \d moves/);
      await reader.choose('Puzzle', 'Graph');
      await page.locator('.graph').waitFor();
    },
  );

  pageTest('the editor takes a Puzzle, and an engine', async (reader) => {
    await reader.open('puzzle=own&heuristic=own&step=end');
    await reader.run(readFileSync(PANCAKES, 'utf8'));
    // This is the one stack of three that needs three flips.
    await reader.field('Instance').fill('1 3 2');
    await reader.press('Run to the end');
    await reader.sees('Solved in 3 moves.');
    await reader.sees('No errors found');
    await reader.press('An engine');
    await reader.sees('defineEngine');
    await reader.press('Run');
    await reader.sees('node ← take lowest g + 3h');
    await reader.sees('It promises only a legal path');
    await reader.sees('No errors found');
  });

  pageTest('a cube is drawn in colour', async (reader) => {
    await reader.open("puzzle=pocket-cube&instance=R+U'&engine=bfs&step=end");
    await reader.sees('Solved in 2 moves.');
    const fills = await reader.page
      .locator('.story .sticker')
      .evaluateAll((stickers) => stickers.map((it) => getComputedStyle(it).fill));
    expect(new Set(fills).size).toBe(6);
  });

  pageTest('pattern databases are built in the browser', async (reader) => {
    await reader.open('instance=867254301&heuristic=pdb&step=end');
    await reader.sees('Solved in 31 moves.');
    await reader.choose('Puzzle', 'TopSpin');
    await reader.press('Run to the end');
    await reader.sees('Solved in 4 moves.');
  });

  pageTest('a dropped file is read as the command line reads it', async (reader) => {
    const { page } = reader;
    const bytes = [...Buffer.from('\ufefffrom,to,km\r\nLiège,Namur,65\r\n', 'utf16le')];
    await reader.open('puzzle=graph&instance=romania&start=Liège&goal=Namur&step=end');
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'roads.csv'));
      return transfer;
    }, bytes);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    // The file takes a while to read, and its search then opens at step 0.
    await reader.sees('roads.csv: assumed the encoding UTF-16LE');
    await reader.press('Run to the end');
    await reader.sees('Solved in 1 move, at cost 65.');
  });
});
