import { describe, expect } from 'vitest';
import { pageTest, Reader } from './browser.js';

describe('searching', () => {
  pageTest('each puzzle is solved', async (reader) => {
    await reader.open();
    // The longest eight-puzzle, the sample of IOI 1996, and the textbook's route, among others.
    for (const [puzzle, label, instance, outcome] of [
      ['Eight-puzzle', 'Start', '8 6 7\n2 5 4\n3 x 1', 'Solved in 31 moves.'],
      ['15-puzzle', 'Start', '1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15', 'Solved in 3 moves.'],
      ['Magic square', 'Target, clockwise', '2 6 8 4 5 7 3 1', 'Solved in 7 moves.'],
      ['Graph', 'Edges and estimates', 'romania', 'Solved in 4 moves, at cost 418.'],
      ['Grid', 'Map', 'S..\n...\n..G', 'Solved in 4 moves.'],
    ]) {
      await reader.choose('Puzzle', puzzle);
      await reader.field(label).fill(instance);
      await reader.press('Run to the end');
      await reader.sees(outcome);
    }
    await reader.choose('Puzzle', 'Eight-puzzle');
    expect(await reader.field('Start').inputValue()).toBe('8 6 7\n2 5 4\n3 x 1');
  });

  pageTest('a search steps forward and back, by button, key and slider', async (reader) => {
    const showing = async (step: number) => {
      await reader.sees(`Step ${step} of 5`);
      return reader.textOf('.story, .frontier, .pseudocode, .counts');
    };
    await reader.open('puzzle=graph&instance=romania&heuristic=estimates&step=1');
    const first = await showing(1);
    await reader.press('Step');
    const second = await showing(2);
    expect(second.join()).toContain('140 + 253 = 393');
    expect(second.join()).toContain('Generated: 3 new. Skipped: 1 back to the parent.');
    await reader.page.keyboard.press('ArrowLeft');
    expect(await showing(1)).toEqual(first);
    await reader.field('Expansions made').fill('3');
    await showing(3);
    await reader.press('Back');
    expect(await showing(2)).toEqual(second);

    await reader.press('Line');
    await showing(3);
    await reader.settled();
    expect(await reader.textOf('[aria-current] code')).toEqual(['node ← take lowest g + h']);
    await reader.press('Line');
    await reader.sees('Move “Sibiu” leads straight back');
    expect(await reader.textOf('[aria-current] code')).toEqual(['skip it if reached as cheaply']);
    await reader.press('Line');
    await reader.sees('Move “Craiova” gives a child with f = g + h = 366 + 160 = 526');
    expect(await reader.textOf('[aria-current] code')).toEqual(['put it in the frontier']);
  });

  pageTest(
    'Play runs to the end, and then the solution is played',
    async (reader) => {
      await reader.open('instance=123456078&engine=bfs');
      await reader.choose('Speed', '30 steps/s');
      await reader.press('Play');
      await reader.sees('Solved in 2 moves.');
      await reader.page.locator('.story [aria-label="1 2 3, 4 5 6, 7 8 blank"]').waitFor();
      await reader.settled();
    },
    { reducedMotion: 'no-preference' },
  );

  pageTest('a race shows both searches and compares them', async (reader) => {
    await reader.open();
    await reader.press(/An overestimate/);
    await reader.press('Run to the end');
    await reader.sees('The costs differ: 9 for A, 6 for B.');
    await reader.sees('A proves no lower bound');
    expect(await reader.page.locator('.scoreboard .series').count()).toBe(3);
    await reader.page.goBack();
    await reader.sees('A* at work.');
  });

  pageTest('a 31-move BFS runs to its end with only a window of it drawn', async (reader) => {
    await reader.open('instance=867254301&engine=bfs&goal-test=expand&step=end');
    await reader.sees('Solved in 31 moves.');
    expect((await reader.textOf('.counts dd')).at(-1)).toBe('181,440');
    await reader.press('Outline');
    await reader.sees('only the nodes nearest');
    expect(await reader.page.locator('*').count()).toBeLessThan(3000);
  });

  pageTest('course rules change the search', async (reader) => {
    await reader.open('instance=1,2,5,3,4,0,6,7,8&engine=bfs');
    await reader.field('Goal').fill('blank-first');
    await reader.page.getByText('Course rules').click();
    await reader.field('Move order').fill('udlr');
    await reader.choose('Goal test', 'When expanded');
    await reader.choose('Moves are named', 'By the tile: 7 left');
    await reader.press('Run to the end');
    await reader.sees('Step 10 of 10');
    expect(await reader.textOf('.moves button')).toEqual([
      'Replay',
      '5 down',
      '2 right',
      '1 right',
    ]);
  });
});

describe('posing an instance', () => {
  pageTest('a bad board is explained beside its field', async (reader) => {
    await reader.open();
    await reader.field('Start').fill('1 2 3 4 5 6 7 7 0');
    await reader.sees(/tile 7 appears twice.*8 is missing/);
    await reader.press('Shuffle');
    await reader.press('Run to the end');
    await reader.sees(/Solved in \d+ moves/);
  });

  pageTest('a board is played by mouse and by keyboard', async (reader) => {
    const board = reader.page.getByRole('application');
    await reader.open('instance=123456780');
    await board.getByText('8').click();
    await board.press('ArrowUp');
    expect(await reader.field('Start').inputValue()).toBe('1 2 3 / 4 0 6 / 7 5 8');
    await reader.choose('Puzzle', 'Magic square');
    await reader.press('Solved');
    await reader.press('Move B');
    await board.press('c');
    expect(await reader.field('Target, clockwise').inputValue()).toBe('4 8 1 3 6 2 7 5');
  });

  pageTest('walls are drawn by mouse and by keyboard', async (reader) => {
    const { keyboard } = reader.page;
    await reader.open('puzzle=grid&ways=4&instance=S.G/.../...&step=end');
    await reader.sees('Solved in 2 moves.');
    await reader.dragOnGrid([3, 3], [1, 0], [1, 1]);
    await reader.sees('Solved in 6 moves.');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Space']) await keyboard.press(key);
    await reader.sees('There is no solution.');
    expect(await reader.field('Map').inputValue()).toBe('S#G\n.#.\n.#.');
  });

  pageTest('names are shown as text', async (reader) => {
    const name = '<b>bold</b>';
    const graph = `start: "${name}"\ngoal: G\n"${name}" > G: 2`;
    await reader.open(`puzzle=graph&step=1&instance=${encodeURIComponent(graph)}`);
    await reader.sees('Solved in 1 move, at cost 2.');
    await reader.page.locator('.graph').waitFor();
    expect(await reader.page.locator('.graph .name').allTextContents()).toContain(name);
    expect(await reader.page.locator('main b').count()).toBe(0);
  });
});

describe('the page', () => {
  pageTest(
    'a copied link restores the view',
    async (reader) => {
      await reader.open();
      await reader.press(/trades time/);
      await reader.press('Tree');
      await reader.press('Step');
      await reader.sees(/Step 101 of \d/);
      await reader.settled();
      await reader.press('Copy link');
      await reader.sees('Link copied');
      const link = await reader.page.evaluate(() => navigator.clipboard.readText());
      const other = new Reader(await reader.page.context().newPage(), link);
      await other.open();
      await other.sees(/Step 101 of \d/);
      await other.settled();
      expect(await other.textOf('main')).toEqual(await reader.textOf('main'));
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );

  pageTest(
    'a link is followed while the last step has yet to reach the address',
    async (reader) => {
      await reader.open('instance=867254301');
      await reader.settled();
      await reader.page.evaluate(() => {
        setTimeout(() => (location.hash = 'v=2&instance=123456078&step=end'));
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }),
        );
        // The page stays busy until the link and the step are both due.
        for (const until = performance.now() + 500; performance.now() < until;);
      });
      await reader.sees('Solved in 2 moves.');
    },
  );

  pageTest('a link that cannot be followed says why', async (reader) => {
    await reader.open('engine=a-stra');
    await reader.sees(/This link could not be opened.*did you mean a-star/);
    await reader.sees('Expanding');
  });

  const VIEWS = [
    'instance=152406738&heuristic=manhattan&step=5&ties=fifo',
    'puzzle=graph&instance=romania&engine=bidirectional-bfs&step=end',
    'puzzle=grid&instance=S.%23/..G&engine=ida-star&rival-engine=bfs&step=end',
    'puzzle=magic-square&instance=1234',
    'puzzle=rubiks-cube&instance=R+U&engine=rbfs&step=2',
  ];
  for (const [colorScheme, width] of [
    ['light', 1440],
    ['dark', 320],
  ] as const) {
    pageTest(
      `axe finds no violation, and nothing overflows: ${colorScheme}, ${width} wide`,
      async (reader) => {
        const expectSound = async () => {
          expect(await reader.violations()).toEqual([]);
          expect(await reader.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
            width,
          );
        };
        for (const fields of VIEWS) {
          await reader.open(fields);
          await expectSound();
        }
        await reader.open('puzzle=graph&instance=romania&heuristic=own');
        await reader.run("// Too high\nexport default (city) => (city === 'Arad' ? 999 : 0);");
        await reader.sees('The check found an error');
        await reader.field('Your code').press('ControlOrMeta+f');
        await reader.field('Find').fill('city');
        await expectSound();
      },
      { colorScheme, viewport: { width, height: 860 } },
    );
  }

  pageTest('the theme can be switched against the system’s', async (reader) => {
    const paper = () => reader.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await reader.open();
    const light = await paper();
    await reader.page.emulateMedia({ colorScheme: 'dark' });
    expect(await paper()).not.toBe(light);
    await reader.press('Switch between light and dark');
    expect(await paper()).toBe(light);
  });
});
