import { describe, expect } from 'vitest';
import { pageTest } from './browser.js';

describe('the reader’s code', () => {
  pageTest('check finds the fault in a heuristic', async (reader) => {
    await reader.open('puzzle=graph&instance=romania');
    await reader.press('Write your own');
    await reader.run("export default (city: string) => (city === 'Pitesti' ? 102 : 0);");
    await reader.sees('Error: inadmissible, on 1 state');
    expect((await reader.textOf('.finding.error'))[0]).toMatch(/Pitesti.*102.*101/s);
  });

  pageTest(
    'a whole problem is solved and checked, and its errors name their line',
    async (reader) => {
      await reader.open();
      await reader.choose('Puzzle', 'Your own problem');
      await reader.press('Run');
      await reader.sees('Solved in 6 moves.');
      await reader.sees('Checked 16 states: all that can be reached.');
      const slips = ['const = 2;', 'export default { start = [0, 0] };', 'const a = 2;', 'break;'];
      for (const [at, slip] of slips.entries()) {
        await reader.run(`const a = 1;${'\n'.repeat(at + 4)}${slip}`);
        await reader.sees(`Line ${at + 5} of your code`);
      }
      await reader.run(
        '\n\nexport default { start: 0, isGoal: () => missing, moves: () => [], apply: () => 0 };',
      );
      await reader.sees('Line 3 of your code: missing is not defined');
    },
  );

  pageTest(
    'the code cannot fetch, even from the server that the page came from',
    async (reader) => {
      await reader.open('puzzle=graph&instance=romania&heuristic=own');
      const said = reader.page.waitForEvent('console', (message) =>
        message.text().startsWith('It was'),
      );
      await reader.run(
        `fetch('${reader.address}', { mode: 'no-cors' }).then(() => 'fetched', () => 'refused').then((word) => console.log('It was', word));\nexport default () => 0;`,
      );
      expect((await said).text()).toBe('It was refused');
    },
  );

  pageTest('Stop ends an endless loop', async (reader) => {
    const { page } = reader;
    await reader.open('puzzle=graph&instance=romania&heuristic=own&step=end');
    const looping = page.waitForEvent('console');
    await reader.run("export default () => { console.log('looping'); for (;;); };");
    await looping;
    const closed = page
      .workers()
      .map((worker) => new Promise((done) => worker.once('close', done)));
    expect(closed).toHaveLength(2);
    await reader.press('Stop');
    await Promise.all(closed);
    await reader.sees('Stopped.');
    await reader.field('Your code').fill('export default () => 0;');
    await reader.press('Play');
    await reader.press('Run to the end');
    await reader.sees('at cost 418');
  });

  pageTest(
    'code in a link waits until Run is pressed, even after other code has run',
    async (reader) => {
      const linkTo = (h: number) =>
        `puzzle=graph&instance=romania&heuristic=own&code=${encodeURIComponent(`export default () => ${h};`)}`;
      for (const h of [0, 7]) {
        await reader.open(linkTo(h));
        await reader.sees(`export default () => ${h};`);
        await reader.sees('Nothing has run yet.');
        await reader.settled();
        await reader.sees('Read the code above, then press Run.');
        if (h === 0) expect(reader.page.workers()).toEqual([]);
        await reader.press('Run');
        await reader.sees(`f = ${h}`);
      }
    },
  );
});
