import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { folderWith } from '../../../../test-support/command.js';
import { pageTest } from './browser.js';

const graphAt = (cost: number) => `start: S\ngoal: G\nS - G: ${cost}`;

describe('versions', () => {
  pageTest('code that was run, or typed over, is a version', async (reader) => {
    const code = reader.field('Your code');
    const good = 'export default () => 0;';
    await reader.open('puzzle=graph&instance=romania&heuristic=own');
    await reader.run(good);
    await code.press('ControlOrMeta+End');
    await code.pressSequentially('//a');
    await code.press('ControlOrMeta+a');
    await code.pressSequentially('xy');
    for (const earlier of [`${good}//a`, good]) {
      await reader.press('Undo: the code');
      expect(await code.innerText()).toBe(earlier);
    }
  });

  pageTest('an instance that was stepped, or pasted over, is a version', async (reader) => {
    const text = reader.field('Edges and estimates');
    await reader.open('puzzle=graph&instance=romania');
    await text.fill(graphAt(7));
    await reader.press('Step');
    await text.press('ControlOrMeta+End');
    await text.pressSequentially('00');
    await text.fill(graphAt(8));
    for (const cost of [700, 7]) {
      await reader.press('Undo: the instance');
      expect(await text.inputValue()).toBe(graphAt(cost));
    }
  });

  // Both fixtures are what the page of 0.1.0 left in a browser's storage.
  pageTest('drafts of format 1 open, with their earlier versions', async (reader) => {
    const fixture = (name: string) =>
      JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
    const items = { ...fixture('version-1-drafts'), ...fixture('version-1-drawn-grid').storage };
    await reader.page.addInitScript((items) => void Object.assign(localStorage, items), items);
    await reader.open();
    await reader.choose('Puzzle', 'Grid');
    expect(await reader.field('Map').inputValue()).toBe('S..\n...\n..G');
    expect(await reader.field('Moves').inputValue()).toBe('8');
    await reader.press('Undo: the instance');
    expect(await reader.field('Map').inputValue()).toBe('S../..G');
    expect(await reader.field('Moves').inputValue()).toBe('4');
    await reader.choose('Puzzle', 'Graph');
    expect(await reader.field('Edges and estimates').inputValue()).toBe(graphAt(7));
    for (const [button, code] of [
      ['Write your own', '// my heuristic'],
      ['An engine', '// my engine'],
      ['A whole problem', '// my problem'],
    ]) {
      await reader.press(button);
      await reader.sees(code);
    }
  });
});

describe('files', () => {
  pageTest('the same file can be opened twice', async (reader) => {
    const file = join(folderWith({ 'map.txt': graphAt(7) }), 'map.txt');
    const text = reader.field('Edges and estimates');
    async function choose() {
      const choosing = reader.page.waitForEvent('filechooser');
      await reader.page.getByText('Open a file').click();
      await (await choosing).setFiles(file);
    }
    await reader.open('puzzle=graph&instance=romania');
    for (const cost of [7, 88]) {
      writeFileSync(file, graphAt(cost));
      await choose();
      await expect.poll(() => text.inputValue(), reader.patiently).toBe(graphAt(cost));
    }
  });

  pageTest('a setting that changes while a file is being read is kept', async (reader) => {
    const { page } = reader;
    const maze = 'S..\n...\n..G';
    await reader.open('puzzle=grid&ways=4&instance=S.G');
    await page.route(/decode/, async (decoder) => {
      await reader.choose('Moves', 'Eight ways');
      await decoder.continue();
    });
    await reader.field('Open a file').setInputFiles(join(folderWith({ maze }), 'maze'));
    await expect.poll(() => reader.field('Map').inputValue(), reader.patiently).toBe(maze);
    expect(await reader.field('Moves').inputValue()).toBe('8');
  });

  pageTest('the page follows the file of instances', async (reader) => {
    const file = join(folderWith({ 'map.txt': graphAt(7) }), 'map.txt');
    await reader.openServed(['graph', '--file', file]);
    await reader.sees('at cost 7.');
    writeFileSync(file, graphAt(88));
    await reader.sees('at cost 88.');
    writeFileSync(file, `${graphAt(9)}\nS - A: far`);
    await reader.sees('map.txt:4');
    writeFileSync(file, graphAt(9));
    await reader.sees('at cost 9.');
    expect(await reader.page.getByRole('alert').count()).toBe(0);
  });
});

describe('controls', () => {
  const MAZE = `puzzle=grid&option.walls=${encodeURIComponent('+-|')}&instance=S|G/...`;

  pageTest('Options stays open when its field is emptied', async (reader) => {
    await reader.open(MAZE);
    await reader.field('Walls').fill('');
    await reader.settled();
    await reader.field('Map').fill('S.G');
    await reader.sees('Step 0 of 2');
    expect(await reader.field('Walls').isVisible()).toBe(true);
  });

  pageTest('a new maze keeps only the options that it needs', async (reader) => {
    await reader.open(MAZE);
    await reader.field('Map').fill('S|G\n.+.\n...');
    await reader.press('Run to the end');
    await reader.sees('Solved in 6 moves.');
    await reader.field('Map').fill('S#G\n.#.');
    await reader.press('Run to the end');
    await reader.sees('There is no solution.');
    await reader.sees('Cleared the options of the last text: Walls.');
    await reader.press('Undo: the instance');
    expect(await reader.field('Walls').inputValue()).toBe('+-|');
  });

  pageTest('Shift → takes one line, even on the slider', async (reader) => {
    await reader.open('puzzle=graph&instance=romania&heuristic=estimates&step=1');
    await reader.sees('Step 1 of 5');
    await reader.field('Expansions made').focus();
    for (let presses = 0; presses < 2; presses++) {
      await reader.page.keyboard.press('Shift+ArrowRight');
      await reader.sees('Step 2 of 5');
      await reader.settled();
    }
    await reader.sees('Move “Arad” leads straight back');
  });

  pageTest('→ and Space are the page’s after a choice of engine', async (reader) => {
    const { keyboard } = reader.page;
    const engine = reader.field('Engine');
    await reader.open('instance=867254301&heuristic=manhattan');
    await reader.settled();
    await engine.focus();
    await keyboard.press('ArrowRight');
    await reader.sees('Step 1 of');
    expect(await engine.inputValue()).toBe('a-star');
    await engine.dispatchEvent('pointerdown');
    await engine.selectOption('greedy');
    await keyboard.press('Space');
    await reader.sees('Pause');
  });
});
