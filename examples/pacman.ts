// Pac-Man's two search problems, as the Berkeley CS188 projects set them, read from .lay files.
//   % wall   P Pac-Man   . food        Ghosts (G, 1 to 4) and capsules (o) play no part.
import { InputError, unknownName, type Puzzle, type SearchProblem } from 'statespace';

/** A column and a row, counted from 0 at the top left. */
type Cell = readonly [x: number, y: number];

/** Where Pac-Man is, and the cells that he has yet to visit, in reading order. */
type State = readonly [position: Cell, targets: readonly Cell[]];

const STEPS = { North: [0, -1], South: [0, 1], East: [1, 0], West: [-1, 0] } as const;
type Move = keyof typeof STEPS;
const MOVES = Object.keys(STEPS) as Move[];

interface Maze extends SearchProblem<State, Move> {
  /** `walls[y][x]` is true for a wall. */
  readonly walls: readonly (readonly boolean[])[];
}

const step = ([x, y]: Cell, move: Move): Cell => [x + STEPS[move][0], y + STEPS[move][1]];
const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

/** The state on arriving at a cell. */
const arrive = (position: Cell, targets: readonly Cell[]): State => [
  position,
  targets.filter((target) => !same(target, position)),
];

function mazeFrom(rows: string[], line: number, task: string): Maze {
  const [width, height] = [rows[0].length, rows.length];
  rows.forEach((row, y) => {
    const [stray] = /[^%P. Go1-4]/.exec(row) ?? [];
    if (stray) throw new InputError(`"${stray}" is none of % P . G o or a space`, line + y);
    if (row.length !== width) {
      throw new InputError(
        `this row has ${row.length} cells, but the first has ${width}`,
        line + y,
      );
    }
  });
  const cellsWith = (mark: string) =>
    rows.flatMap((row, y) => [...row].flatMap((it, x): Cell[] => (it === mark ? [[x, y]] : [])));
  const players = cellsWith('P');
  if (players.length !== 1) {
    throw new InputError(`a layout needs one Pac-Man (P), and this has ${players.length}`, line);
  }

  const walls = rows.map((row) => [...row].map((mark) => mark === '%'));
  const isOpen = ([x, y]: Cell) => walls[y]?.[x] === false;
  // The corners are those inside the outer wall.
  const corners = [...new Set([1, height - 2])].flatMap((y) =>
    [...new Set([1, width - 2])].map((x): Cell => [x, y]),
  );
  return {
    walls,
    start: arrive(players[0], task === 'corners' ? corners : cellsWith('.')),
    isGoal: ([, targets]) => targets.length === 0,
    moves: ([position]) => MOVES.filter((move) => isOpen(step(position, move))),
    apply: ([position, targets], move) => arrive(step(position, move), targets),
  };
}

const TASKS = ['food', 'corners'];

const pacman: Puzzle<State, Move, Maze> = {
  name: 'pacman',
  options: {
    task: {
      kind: 'text',
      description: 'food (eat it all, the default) or corners (visit all four)',
    },
  },

  /** A blank line parts one layout from the next. */
  *parse(text, { task = 'food' }) {
    if (!TASKS.includes(String(task))) throw unknownName('task', String(task), TASKS);
    const lines = text.split(/\r?\n/).map((line) => line.trim());
    for (let first = 0; first < lines.length; first++) {
      if (!lines[first] || lines[first - 1]) continue;
      const end = lines.indexOf('', first);
      const rows = lines.slice(first, end < 0 ? undefined : end);
      yield { problem: mazeFrom(rows, first + 1, String(task)) };
    }
  },

  heuristics: {
    /** The Manhattan distance to the farthest target. */
    farthest: ([[x, y], targets]) =>
      Math.max(0, ...targets.map(([tx, ty]) => Math.abs(tx - x) + Math.abs(ty - y))),
  },

  draw([position, targets], { walls }) {
    const marks = walls.map((row) => row.map((isWall): string => (isWall ? '%' : ' ')));
    for (const [x, y] of targets) if (marks[y]?.[x] === ' ') marks[y][x] = '.';
    marks[position[1]][position[0]] = 'P';
    return marks.map((row) => row.join('')).join('\n');
  },
};
export default pacman;
