import { drawState, puzzleInFile } from '@statespace/solver';
import { expect, test, vi } from 'vitest';

const loaded = (members: object) => {
  const rules = { start: ['A', 'K'], isGoal: () => true, moves: () => [], apply: (it) => it };
  return puzzleInFile({ default: { ...rules, ...members } }, 'cards.ts');
};

function startOf(members: object) {
  const { puzzle, only } = loaded(members);
  return drawState(puzzle, only.start, only);
}

test('a member named draw draws the states', () => {
  class Hand {
    cards = ['A', 'K'];
    text() {
      return this.cards.join('+');
    }
  }
  expect(startOf({ draw: (hand) => hand.join('+') })).toBe('A+K');
  expect(startOf({ start: new Hand(), draw: (hand) => hand.text() })).toBe('A+K');
  expect(startOf({ start: { hand: new Hand() }, draw: ({ hand }) => hand.text() })).toBe('A+K');
});

test.each([
  ['takes a card', (deck) => deck.pop()],
  ['gives the next state', (deck) => deck.slice(1)],
  ['paints on a canvas', (context) => context.fillRect(0, 0, 9, 9)],
  ['takes no state', () => 'Q'],
  ['is a result', true],
])('a member named draw that %s is left alone', (_, draw) => {
  expect(startOf({ draw })).toBe('["A", "K"]');
});

test('a member named draw is not called until a state is to be drawn', () => {
  const spy = vi.fn();
  loaded({ draw: (state) => spy(state) });
  expect(spy).not.toHaveBeenCalled();
});
