// Each file in traces/ is what `statespace trace` prints, and is named PUZZLE-ENGINE.FORMAT.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { statespace } from '../../../test-support/command.js';

const INSTANCES = {
  graph: 'S>A:5 S>B:1 B>A:2 A>G:6 B>D:1 A-C:1 h(B)=7 h(C)=2 h(D)=inf',
  'eight-puzzle': '123405786',
};

test.each(readdirSync(new URL('traces', import.meta.url)))('trace prints %s', async (file) => {
  const [, puzzle, engine, format] = /^(graph|eight-puzzle)-(.+)\.(\w+)$/.exec(file);
  const flags = format === 'txt' ? [] : ['--format', format];
  const { stdout } = statespace(['trace', puzzle, INSTANCES[puzzle], '--engine', engine, ...flags]);
  await expect(stdout.replace(/[\d.]+ m?s$/m, '… ms')).toMatchFileSnapshot(`traces/${file}`);
});
