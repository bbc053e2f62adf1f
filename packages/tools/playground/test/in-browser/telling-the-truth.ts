import { describe, expect } from 'vitest';
import { TEMPLATES } from '../../src/code/templates.js';
import { sharedPageTest, type Reader } from './browser.js';

const ROMANIA = 'puzzle=graph&instance=romania&heuristic=estimates';

/** Opens a view, and waits until it has replaced the last one. */
async function show(reader: Reader, fields: string, title: string) {
  await reader.open(fields);
  await reader.page.locator('.search:not(.stale) h2', { hasText: title }).first().waitFor();
  await reader.settled();
}

/** The count beside a line of the pseudocode. */
const timesOf = ({ page }: Reader, words: string) =>
  page.locator('.pseudocode li', { hasText: words }).locator('small').allInnerTexts();

/** The figures that a pattern picks out of a race's standing. */
async function standing(reader: Reader, pattern: RegExp): Promise<number[]> {
  await reader.sees(pattern);
  const [, ...figures] = pattern.exec((await reader.textOf('.scoreboard')).join())!;
  return figures.map((figure) => Number(figure.replaceAll(',', '')));
}

sharedPageTest('each lesson’s instruction does what it says', async (reader) => {
  const play = async () => {
    await reader.choose('Speed', '20,000 steps/s');
    await reader.press('Play');
  };
  await reader.open(ROMANIA);
  await reader.press(/Meeting in the middle/);
  await play();
  await reader.sees('Solved in 6 moves.');
  await reader.press('Race');
  expect(await reader.field('Engine B').inputValue()).toBe('bfs');
  await reader.press('Run to the end');
  await reader.sees(/Both paths cost 6\. A expanded fewer/);

  await reader.press(/BFS and its layers/);
  await play();
  await reader.sees('Solved in 4 moves.');
  const layers = await reader.page.locator('.idea .count').allTextContents();
  expect([layers.slice(0, -1), layers.at(-1)!.at(-1)]).toEqual([['1', '2', '4', '8'], '+']);

  await reader.press(/A better heuristic/);
  await play();
  await reader.sees(/Both paths cost \d+\. B expanded fewer/);

  await reader.press(/An overestimate/);
  await reader.press('Run to the end');
  await reader.sees('The costs differ: 9 for A, 6 for B.');
  await reader.sees('A proves no lower bound, since its heuristic overestimates.');
  const text = reader.field('Edges and estimates');
  await text.fill((await text.inputValue()).replace('h(Bridge) = 9', 'h(Bridge) = 4'));
  await reader.press('Run to the end');
  await reader.sees('Both paths cost 6.');

  await reader.press(/trades time/);
  await reader.press('Run to the end');
  const [few, many] = await standing(
    reader,
    /B expanded fewer.*A held fewer states: (\d+) against ([\d,]+)/,
  );
  expect([few > 24 && few < 60, many >= 2000]).toEqual([true, true]);
});

describe('pseudocode', () => {
  sharedPageTest('follows the rules for duplicates and the goal test', async (reader) => {
    const titles = {
      'depth-limited': 'Depth-limited',
      dfbnb: 'Branch',
      beam: 'Beam',
      'hill-climbing': 'Hill',
      rbfs: 'RBFS',
    };
    for (const [engine, title] of Object.entries(titles)) {
      await show(
        reader,
        `puzzle=grid&instance=S.G&engine=${engine}&duplicates=none&goal-test=generate`,
        title,
      );
      const lines = (await reader.textOf('.pseudocode')).join();
      expect(lines, engine).toMatch(/each child of.*if it is a goal/s);
      expect(lines, engine).not.toMatch(/skip|its path|node is a goal/);
    }
  });

  sharedPageTest('counts a line as often as it ran', async (reader) => {
    await show(reader, 'instance=123406758&heuristic=manhattan&engine=dfbnb&step=end', 'Branch');
    expect(await timesOf(reader, 'bound ← g')).toEqual(['×1']);
    expect(await timesOf(reader, 'return the last')).toEqual(['×1']);
    for (const [engine, title, step, line] of [
      ['depth-limited', 'Depth-limited', 1, 'each child of'],
      ['rbfs', 'RBFS', 1, 'each child of'],
      ['bidirectional-bfs', 'Bidirectional BFS', 0, '[start]'],
      ['bidirectional-a-star', 'Bidirectional A*', 0, '[start]'],
    ] as const) {
      await show(reader, `instance=123406758&engine=${engine}&step=${step}`, title);
      expect(await timesOf(reader, line), engine).toEqual(['×1']);
    }
  });

  sharedPageTest('of bidirectional A* has its figures in the narration', async (reader) => {
    const fields = 'engine=bidirectional-a-star&heuristic=manhattan&instance=123456708';
    await show(reader, `${fields}&step=end`, 'Bidirectional A*');
    await reader.sees('hBack: estimate back');
    await reader.sees(/The mean of the two lowest f is [\d.]+, and best = 1\./);
    expect(await timesOf(reader, 'update best')).toEqual(['×1']);
  });
});

describe('the page’s words', () => {
  sharedPageTest('are not broken up in the two frontiers of a graph', async (reader) => {
    await show(reader, `${ROMANIA}&engine=bidirectional-a-star&step=3`, 'Bidirectional A*');
    const name = reader.page.locator('.frontier .face-text', { hasText: 'Timisoara' });
    expect((await name.boundingBox())!.height).toBeLessThan(25);
    const list = reader.page.locator('.frontier .scroller');
    expect(await list.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  sharedPageTest('say why a search gave up', async (reader) => {
    await reader.open(`${ROMANIA}&engine=depth-limited:2&step=end`);
    await reader.sees('No goal lies within the depth limit');
    await reader.open('instance=867254301&heuristic=manhattan&engine=hill-climbing&step=end');
    await reader.sees('no new child with a lower estimate');
  });

  sharedPageTest('name moves by the tile, if the search does', async (reader) => {
    await reader.open('instance=123456708&move-names=tile');
    await reader.sees('A move names the tile that slides');
    expect((await reader.textOf('.sidebar .hint')).join()).not.toContain('move the blank');
  });

  sharedPageTest(
    'explain an own engine’s flat bound, and chart one that it proves',
    async (reader) => {
      const hint = 'lower bound rises only when its code calls run.prove';
      await reader.open(
        `${ROMANIA}&engine=own&rival-engine=a-star&rival-heuristic=estimates&step=end`,
      );
      await reader.run(TEMPLATES.engine);
      await reader.sees(hint);
      const proving = TEMPLATES.engine
        .replace('g + 3 * h', 'g + h')
        .replace('frontier.pop();', '$& run.prove(node.f);');
      await reader.run(proving);
      await reader.sees('Both paths cost 418.');
      expect((await reader.textOf('.scoreboard')).join()).not.toContain(hint);
    },
  );

  sharedPageTest('give the manual’s answer to the magic square', async (reader) => {
    await show(reader, 'instance=123456708&heuristic=manhattan', 'A* · Manhattan');
    await reader.choose('Puzzle', 'Magic square');
    await reader.press('Run to the end');
    await reader.sees('Solved in 7 moves.');
    expect((await reader.textOf('.moves div button')).join('')).toBe('BCABCCB');
    await reader.choose('Puzzle', 'Graph');
    expect(await reader.field('Engine').inputValue()).toBe('a-star');
  });

  sharedPageTest('blame an unclosed quote on its own line', async (reader) => {
    await reader.open('puzzle=own&heuristic=own');
    await reader.run("const a: string = 'one;\n\nconst b = 'two words';");
    await reader.sees('Line 1 of your code: a quote is not closed');
  });

  sharedPageTest('say what the check covered', async (reader) => {
    await reader.open('puzzle=own&heuristic=own');
    await reader.run(
      'export default { start: 0, isGoal: (n) => n % 4 === 3, moves: () => [1], apply: (n) => (n + 1) % 8, key: (n) => n % 4 };',
    );
    await reader.sees(
      'Checked 4 states: all that can be reached. Checked 4 other states with the same keys.',
    );
  });

  sharedPageTest('name its own controls in an error', async (reader) => {
    await reader.open('instance=123456708&engine=bidirectional-a-star&duplicates=none');
    await reader.sees('cannot follow that rule; use “Duplicates: Reopen when cheaper”');
    await reader.open('instance=123456708&engine=beam&width=0');
    await reader.sees('“Width” must be a whole number, 1 or more, not “0”');
  });
});
