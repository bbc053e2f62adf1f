// Eight puzzles as a student would write them, with the obvious key and no thought for speed.
import { seeded } from './seeded.js';

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function shuffled(items, seed) {
  const random = seeded(seed);
  const drawn = items.map((item) => ({ item, place: random() }));
  return drawn.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

/** The cells of a drawing that hold one of some characters, each as "x,y". */
const cellsOf = (rows, characters) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((at, x) => (characters.includes(at) ? `${x},${y}` : [])),
  );

function beside(cell, way) {
  const [x, y] = cell.split(',').map(Number);
  return `${x + STEPS[way][0]},${y + STEPS[way][1]}`;
}

export function waterSort(colours = ['red', 'green', 'blue', 'yellow', 'purple'], seed = 4) {
  const drops = shuffled(
    colours.flatMap((colour) => Array(4).fill(colour)),
    seed,
  );
  return {
    start: [...colours.map((_, tube) => drops.slice(4 * tube, 4 * tube + 4)), [], []],
    isGoal: (tubes) =>
      tubes.every((tube) => tube.length % 4 === 0 && tube.every((drop) => drop === tube[0])),
    *moves(tubes) {
      for (const [from, source] of tubes.entries()) {
        for (const [to, target] of tubes.entries()) {
          if (from === to || source.length === 0 || target.length === 4) continue;
          if (target.length === 0 || target.at(-1) === source.at(-1)) yield { from, to };
        }
      }
    },
    apply(tubes, { from, to }) {
      const next = tubes.map((tube) => [...tube]);
      const colour = next[from].at(-1);
      while (next[from].at(-1) === colour && next[to].length < 4) next[to].push(next[from].pop());
      return next;
    },
    key: (tubes) => JSON.stringify(tubes),
  };
}

export const TWELVE_COLOURS =
  'red green blue yellow purple orange pink brown grey lime teal navy'.split(' ');

function sokoban() {
  const rows = ['########', '#  .   #', '# $#$  #', '#. @ #.#', '# $    #', '#      #', '########'];
  const [walls, targets] = [new Set(cellsOf(rows, '#')), cellsOf(rows, '.')];
  return {
    start: { player: cellsOf(rows, '@')[0], boxes: new Set(cellsOf(rows, '$')) },
    isGoal: ({ boxes }) => targets.every((target) => boxes.has(target)),
    moves: ({ player, boxes }) =>
      Object.keys(STEPS).filter((way) => {
        const next = beside(player, way);
        if (!boxes.has(next)) return !walls.has(next);
        const beyond = beside(next, way);
        return !walls.has(beyond) && !boxes.has(beyond);
      }),
    apply(state, way) {
      const [player, boxes] = [beside(state.player, way), new Set(state.boxes)];
      if (boxes.delete(player)) boxes.add(beside(player, way));
      return { player, boxes };
    },
    key: ({ player, boxes }) => `${player}|${[...boxes].sort().join(';')}`,
  };
}

function wordLadder() {
  const [random, letters] = [seeded(6), [...'abcdefghijklm']];
  const anyWord = () =>
    Array.from({ length: 5 }, () => letters[Math.floor(13 * random())]).join('');
  const words = new Set(['aaaaa', 'mmmmm', ...Array.from({ length: 25_000 }, anyWord)]);
  return {
    start: 'aaaaa',
    isGoal: (word) => word === 'mmmmm',
    moves: (word) =>
      [...word]
        .flatMap((_, at) =>
          letters.map((letter) => word.slice(0, at) + letter + word.slice(at + 1)),
        )
        .filter((other) => other !== word && words.has(other)),
    apply: (_, word) => word,
    key: (word) => word,
  };
}

function blocksWorld() {
  const goal = { a: 'c', b: 'table', c: 'e', d: 'a', e: 'g', f: 'd', g: 'b' };
  const blocks = Object.keys(goal);
  return {
    start: { a: 'table', b: 'a', c: 'b', d: 'c', e: 'd', f: 'e', g: 'f' },
    isGoal: (on) => blocks.every((block) => on[block] === goal[block]),
    moves(on) {
      const clear = blocks.filter((block) => !Object.values(on).includes(block));
      return clear.flatMap((block) =>
        [...clear, 'table']
          .filter((onto) => onto !== block && onto !== on[block])
          .map((onto) => ({ block, onto })),
      );
    },
    apply: (on, { block, onto }) => ({ ...on, [block]: onto }),
    key: (on) => JSON.stringify(on),
  };
}

/** FreeCell with two suits of four cards, which stack whatever their colours. */
function freeCell() {
  const suits = ['hearts', 'spades'];
  const deck = shuffled(
    suits.flatMap((suit) => [1, 2, 3, 4].map((rank) => ({ suit, rank }))),
    3,
  );
  const nameOf = (card) => (card ? card.suit[0] + card.rank : '-');
  return {
    start: {
      columns: [deck.slice(0, 3), deck.slice(3, 6), deck.slice(6), []],
      cells: [null, null],
      home: { hearts: 0, spades: 0 },
    },
    isGoal: ({ home }) => home.hearts + home.spades === deck.length,
    moves({ columns, cells, home }) {
      const moves = [];
      [...columns.map((column) => column.at(-1)), ...cells].forEach((card, from) => {
        if (!card) return;
        if (home[card.suit] === card.rank - 1) moves.push({ from, to: 'home' });
        if (from < 4 && cells.includes(null)) moves.push({ from, to: 'cell' });
        columns.forEach((column, to) => {
          if (column.length === 0 || column.at(-1).rank === card.rank + 1) moves.push({ from, to });
        });
      });
      return moves;
    },
    apply(state, { from, to }) {
      const columns = state.columns.map((column) => [...column]);
      const [cells, home] = [[...state.cells], { ...state.home }];
      const card = from < 4 ? columns[from].pop() : cells.splice(from - 4, 1, null)[0];
      if (to === 'home') home[card.suit]++;
      else if (to === 'cell') cells[cells.indexOf(null)] = card;
      else columns[to].push(card);
      return { columns, cells, home };
    },
    key: ({ columns, cells }) => [...columns, cells].map((cards) => cards.map(nameOf)).join('|'),
  };
}

function pegSolitaire() {
  const rows = ['ooooo', 'oo.oo', 'ooooo', 'ooooo'];
  const holes = new Set(cellsOf(rows, 'o.'));
  return {
    start: new Set(cellsOf(rows, 'o')),
    isGoal: (pegs) => pegs.size === 11,
    moves: (pegs) =>
      [...pegs].flatMap((from) =>
        Object.keys(STEPS)
          .map((way) => ({ from, over: beside(from, way), to: beside(beside(from, way), way) }))
          .filter(({ over, to }) => pegs.has(over) && holes.has(to) && !pegs.has(to)),
      ),
    apply: (pegs, { from, over, to }) =>
      new Set([...pegs].filter((peg) => peg !== from && peg !== over)).add(to),
    key: (pegs) => [...pegs].sort().join(' '),
  };
}

/** The bridge and the torch: two cross at a time, at the pace of the slower. */
function bridge() {
  const minutes = [1, 2, 4, 5, 7, 8, 10, 13, 15, 19, 22, 26];
  return {
    start: { near: new Set(minutes), far: new Set(), torch: 'near' },
    isGoal: ({ near }) => near.size === 0,
    moves(state) {
      const here = [...state[state.torch]];
      return here.flatMap((one, at) => [[one], ...here.slice(at + 1).map((other) => [one, other])]);
    },
    apply({ near, far, torch }, party) {
      const next = {
        near: new Set(near),
        far: new Set(far),
        torch: torch === 'near' ? 'far' : 'near',
      };
      for (const walker of party) {
        next[torch].delete(walker);
        next[next.torch].add(walker);
      }
      return next;
    },
    cost: (_, party) => Math.max(...party),
    key: ({ near, torch }) => `${torch} ${[...near].sort((a, b) => a - b)}`,
  };
}

/** A robot must vacuum every dirty cell of a room. */
function vacuum() {
  const rows = [
    '*   #   *',
    '  *   *  ',
    ' ## * ## ',
    '*   @   *',
    ' ## * ## ',
    '  *   *  ',
    '*   #    ',
  ];
  const [x, y] = cellsOf(rows, '@')[0].split(',').map(Number);
  const dirt = cellsOf(rows, '*').map((cell) => cell.split(',').map(Number));
  return {
    start: { x, y, dirt },
    isGoal: ({ dirt }) => dirt.length === 0,
    moves: ({ x, y }) =>
      Object.values(STEPS).filter(([dx, dy]) => (rows[y + dy]?.[x + dx] ?? '#') !== '#'),
    apply({ x, y, dirt }, [dx, dy]) {
      const left = dirt.filter((cell) => cell[0] !== x + dx || cell[1] !== y + dy);
      return { x: x + dx, y: y + dy, dirt: left };
    },
    key: (state) => JSON.stringify(state),
  };
}

/** The library was profiled on these. */
export const profiled = { waterSort, sokoban, wordLadder, blocksWorld };

/** It was never tuned to these, so that they show what a new puzzle can expect. */
export const heldOut = { freeCell, pegSolitaire, bridge, vacuum };
