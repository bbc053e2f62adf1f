// The rules of the game, which the page and the worker share: pour until each colour has its own tube.
import { shuffled, type SearchProblem } from 'statespace';

/** A letter for each drop, from the bottom of the tube upwards. */
export type Tubes = readonly string[];

export interface Pour {
  readonly from: number;
  readonly to: number;
}

const CAPACITY = 4;
const COLOURS = [...'ABCDEF'];

const runsOf = (tube: string): string[] => tube.match(/(.)\1*/g) ?? [];

export const pouring: SearchProblem<Tubes, Pour> = {
  start: ['ABCA', 'DEBF', 'CFAD', 'EBDC', 'FAEB', 'DCFE', '', ''],

  isGoal: (tubes) => runsToJoin(tubes) === 0,

  *moves(tubes) {
    for (const [from, source] of tubes.entries()) {
      for (const [to, target] of tubes.entries()) {
        if (from === to || source === '' || target.length === CAPACITY) continue;
        if (target === '' || target.at(-1) === source.at(-1)) yield { from, to };
      }
    }
  },

  apply(tubes, { from, to }) {
    const poured = runsOf(tubes[from])
      .pop()!
      .slice(0, CAPACITY - tubes[to].length);
    return tubes.with(from, tubes[from].slice(0, -poured.length)).with(to, tubes[to] + poured);
  },

  // The order of the tubes does not matter, and saying so spares the search most of its work.
  key: (tubes) => tubes.toSorted().join(),
};

/** A pour joins at most two runs of a colour, and in the end each colour is one run. */
export function runsToJoin(tubes: Tubes): number {
  return tubes.flatMap(runsOf).length - COLOURS.length;
}

export function randomDeal(): Tubes {
  const drops = shuffled([...COLOURS.join('').repeat(CAPACITY)], Math.random).join('');
  return [...COLOURS.map((_, at) => drops.slice(CAPACITY * at, CAPACITY * (at + 1))), '', ''];
}
