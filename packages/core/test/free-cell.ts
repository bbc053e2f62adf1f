// FreeCell with a whole deck, in which one card moves at a time.
import type { SearchProblem } from '@statespace/core';

/** A card is 4 × rank + suit. The suits are clubs, diamonds, hearts and spades, and an ace is rank 0. */
export interface Table {
  columns: number[][];
  cells: number[];
  /** By suit, how many cards are home. */
  home: number[];
}
export type CardMove = { card: number; to: number | 'cell' | 'home' };

const isRed = (card: number) => card % 4 === 1 || card % 4 === 2;
const fitsOn = (card: number, under: number) =>
  isRed(card) !== isRed(under) && under >> 2 === (card >> 2) + 1;

/** The deals are numbered as in the Windows game. */
function deal(seed: number): number[][] {
  const deck = [...Array(52).keys()];
  const columns = Array.from({ length: 8 }, (): number[] => []);
  for (let dealt = 0; dealt < 52; dealt++) {
    seed = (seed * 214013 + 2531011) % 2 ** 31;
    const place = (seed >> 16) % deck.length;
    columns[dealt % 8].push(deck[place]);
    deck[place] = deck.at(-1)!;
    deck.pop();
  }
  return columns;
}

export function freeCell(number: number, cellCount = 4): SearchProblem<Table, CardMove> {
  return {
    start: { columns: deal(number), cells: [], home: [0, 0, 0, 0] },
    isGoal: ({ home }) => home.every((count) => count === 13),
    moves({ columns, cells, home }) {
      const moves: CardMove[] = [];
      const empty = columns.findIndex((column) => column.length === 0);
      for (const card of [...columns.flatMap((column) => column.slice(-1)), ...cells]) {
        if (home[card % 4] === card >> 2) moves.push({ card, to: 'home' });
        columns.forEach((column, to) => {
          if (column.length > 0 ? fitsOn(card, column.at(-1)!) : to === empty)
            moves.push({ card, to });
        });
        if (cells.length < cellCount && !cells.includes(card)) moves.push({ card, to: 'cell' });
      }
      return moves;
    },
    apply(table, { card, to }) {
      const columns = table.columns.map((held) =>
        held.at(-1) === card ? held.slice(0, -1) : held,
      );
      const cells = table.cells.filter((held) => held !== card);
      const home = [...table.home];
      if (to === 'home') home[card % 4]++;
      else if (to === 'cell') cells.push(card);
      else columns[to] = [...columns[to], card];
      return { columns, cells, home };
    },
    // The order of the columns does not matter, and they settle what is in the cells.
    key: ({ columns, home }) =>
      String.fromCharCode(...home) +
      columns
        .map((column) => String.fromCharCode(...column))
        .sort()
        .join('|'),
  };
}

/** Each card must go home, and one that lies on a lower card of its suit must move twice. */
export function cardsLeft({ columns, cells }: Table): number {
  let moves = cells.length;
  for (const column of columns) {
    const lowest = [52, 52, 52, 52];
    for (const card of column) {
      moves += card > lowest[card % 4] ? 2 : 1;
      lowest[card % 4] = Math.min(lowest[card % 4], card);
    }
  }
  return moves;
}
