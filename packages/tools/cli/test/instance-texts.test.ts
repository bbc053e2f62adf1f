import { loadPuzzle } from '@statespace/node/tools';
import { expect, test } from 'vitest';
import { instanceTexts } from '../dist/input/instance-texts.js';

async function textsOf(name: string, text: string) {
  const { puzzle } = await loadPuzzle(new URL(`../../../puzzles/${name}.js`, import.meta.url).href);
  return instanceTexts({ puzzle, options: {} }, text);
}

test.each([
  "R U\nF' D\n",
  "Scrambles for week three\r\n\r\nR U\r\nF' D\r\n",
  "# easy\nR U\n// harder\nF' D # the last\n",
  "name,scramble\neasy,R U\nhard,F' D\n",
  "| name | scramble |\n|---|---|\n| easy | R U |\n| hard | F' D |\n",
  'scramble\n"R U"\n"F\' D"\n',
  "Week three\nname,scramble\n# easy\na,R U\n# hard\nb,F' D\n",
  "R U,,\nF' D,,\n",
  "```\nR U\nF' D\n```\nEND\n",
])('the scrambles are cut from %j', async (text) => {
  expect(await textsOf('permutation/dist/puzzles/rubiks-cube', text)).toEqual(['R U', "F' D"]);
});

const BOARDS = ['1 2 3\n4 5 6\n7 0 8', '1 2 3\n4 5 6\n0 7 8'];

test.each([
  ['permutation/dist/puzzles/rubiks-cube', 'Week three\n# easy\nR U\n', ['R U']],
  ['permutation/dist/puzzles/rubiks-cube', 'name,scramble\neasy,R U\n', ['R U']],
  ['permutation/dist/puzzles/rubiks-cube', "R,U,U'\nF,D,D'", ["R,U,U'", "F,D,D'"]],
  ['eight-puzzle/dist/index', `# boards\n${BOARDS[0]}\n\n# more\n${BOARDS[1]}\n`, BOARDS],
  ['eight-puzzle/dist/index', '2\n123456708\n123456078\n', ['123456708', '123456078']],
  ['eight-puzzle/dist/index', 'id,board\n1,123456708\n2,123456078', ['123456708', '123456078']],
  ['sliding-puzzle/dist/index', `3\n${BOARDS[0]}\n`, [`3\n${BOARDS[0]}`]],
  ['sliding-puzzle/dist/index', '3\n1 2 3 4 5 6 7 0 8\n', ['3\n1 2 3 4 5 6 7 0 8']],
  ['sliding-puzzle/dist/index', `${BOARDS.join('\n')}\n`, undefined],
  ['grid/dist/index', 'First maze\n#####\n#S.G#\n#####\n', ['#####\n#S.G#\n#####']],
])('%s: %j', async (puzzle, text, expected) => {
  expect(await textsOf(puzzle, text)).toEqual(expected);
});
