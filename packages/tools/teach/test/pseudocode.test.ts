import { defineEngine } from '@statespace/core/engine';
import { engines } from '@statespace/core';
import { notesOf, pseudocodeOf } from '@statespace/teach';
import { expect, test } from 'vitest';

test('plain pseudocode is shown as written, with the rules that it leaves out as notes', () => {
  const { description } = defineEngine(
    {
      title: 'Own',
      f: 'w',
      layout: 'priority-queue',
      guarantee: 'none',
      pseudocode: 'take a node # expand\n  add its children # generate',
    },
    function* () {
      yield;
      return 'incomplete';
    },
  );
  expect(pseudocodeOf(notesOf(description, { duplicates: 'none', ties: 'lifo' }))).toEqual({
    lines: [
      { indent: 0, text: 'take a node', tags: ['expand'] },
      { indent: 1, text: 'add its children', tags: ['generate'] },
    ],
    notes: ['Ties go to the newest state.', 'No child is dropped as a duplicate.'],
  });
});

test('pseudocode follows the engine’s parameter', () => {
  const textOf = (name: string, typed?: string) =>
    JSON.stringify(pseudocodeOf(notesOf(engines.get(name)!.description, {}, typed)).lines);
  expect(textOf('hill-climbing')).toContain('drop it');
  expect(textOf('hill-climbing', 'backtrack')).not.toContain('drop it');
  expect(textOf('weighted-a-star', '1.5')).toContain('lowest g + 1.5 × h');
});
