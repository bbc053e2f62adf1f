import { coverageLines } from '@statespace/check';
import { expect, test } from 'vitest';

test('a space that was expanded whole is not called a sample, though time ran out', () => {
  expect(coverageLines({ exhaustive: false, states: 9, expanded: 9, cursorStates: 4 })).toEqual([
    '9 states: all that can be reached',
    'the cursor at 4 of them, which can miss a fault',
  ]);
  expect(coverageLines({ exhaustive: false, states: 9, expanded: 5 })).toEqual([
    'a sample of 9 states, which can miss a fault',
    'the moves of 5 of them',
  ]);
});
