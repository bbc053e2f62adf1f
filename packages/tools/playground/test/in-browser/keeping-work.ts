import { describe, expect } from 'vitest';
import { pageTest } from './browser.js';

const HEURISTIC = 'export default () => 0; // mine';
const GRAPH = 'start: S\ngoal: G\nS - G: 7';

describe('work is never lost', () => {
  pageTest('code outlasts switches, reloads and Back', async (reader) => {
    const { page } = reader;
    await reader.open('instance=123456708&heuristic=own');
    await reader.field('Your code').fill(HEURISTIC);
    await page.reload();
    await reader.sees(HEURISTIC);
    await reader.choose('Heuristic', 'Manhattan');
    await reader.choose('Puzzle', 'Graph');
    await page.reload();
    await reader.press(/BFS and its layers/);
    await page.goBack();
    await reader.choose('Puzzle', 'Eight-puzzle');
    await reader.press('Write your own');
    await reader.sees(HEURISTIC);
  });

  pageTest('Ctrl-Z does not bring one kind of code into another', async (reader) => {
    await reader.open('instance=123456708&heuristic=own');
    await reader.field('Your code').fill(HEURISTIC);
    await reader.press('A whole problem');
    await reader.sees('Measure 4 litres');
    await reader.field('Your code').press('ControlOrMeta+z');
    expect(await reader.field('Your code').innerText()).toContain('Measure 4 litres');
    await reader.press('A heuristic');
    await reader.sees(HEURISTIC);
  });

  pageTest('a typed graph outlasts Romania and the lessons', async (reader) => {
    const text = reader.field('Edges and estimates');
    await reader.open('puzzle=graph&instance=romania');
    await text.fill(GRAPH);
    await reader.press('Load the map of Romania');
    await reader.press('Undo: the instance');
    expect(await text.inputValue()).toBe(GRAPH);
    await reader.press('Redo: the instance');
    expect(await text.inputValue()).toContain('Arad - Sibiu');
    await reader.press('Undo: the instance');
    await reader.press(/An overestimate/);
    await reader.press(/BFS and its layers/);
    await reader.choose('Puzzle', 'Graph');
    expect(await text.inputValue()).toBe(GRAPH);
  });

  pageTest('a stroke on a grid is undone as one, and Space then plays', async (reader) => {
    await reader.open('puzzle=grid&instance=S..G/..../....');
    await reader.dragOnGrid([4, 3], [1, 0], [1, 1]);
    expect(await reader.field('Map').inputValue()).toBe('S#.G\n.#..\n....');
    await reader.page.keyboard.press('Space');
    await reader.sees(/Solved in/);
    await reader.press('Undo: the instance');
    expect(await reader.field('Map').inputValue()).toBe('S..G/..../....');
  });

  pageTest(
    'a drawing keeps ends that coincide, or that came from a link’s fields',
    async (reader) => {
      await reader.open('puzzle=grid&instance=*../...');
      await reader.dragOnGrid([3, 2], [2, 1], [2, 1]);
      expect(await reader.field('Map').inputValue()).toBe('*..\n..#');
      await reader.open('puzzle=grid&instance=....&start=0,0&goal=3,0&step=end');
      await reader.sees('Solved in 3 moves.');
      await reader.dragOnGrid([4, 1], [0, 0], [2, 0]);
      await reader.sees('Solved in 1 move.');
    },
  );

  pageTest(
    'a grid in a version-1 link is eight-way, until the reader says four',
    async (reader) => {
      await reader.page.goto(`${reader.address}#v=1&puzzle=grid&instance=S../.../..G&step=end`);
      await reader.sees(/Solved in 2 moves/);
      expect(await reader.field('Moves').inputValue()).toBe('8');
      await reader.choose('Moves', 'Four ways');
      await reader.page.reload();
      expect(await reader.field('Moves').inputValue()).toBe('4');
    },
  );

  pageTest('a link that has lost its last row says so', async (reader) => {
    await reader.open('puzzle=grid&instance=S.G%0A');
    await reader.sees('may have lost the end of its map');
  });
});
