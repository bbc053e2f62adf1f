// A first solution for a large board, found as a person would: put one outer row or column in place,
// never touch it again, and go on with the smaller board that is left.
import { aStar, type FinderReport, type SearchProblem } from '@statespace/core';
import { DIRECTIONS, type Layout, type SlidingBoard, type SlidingMove } from './layout.js';

/** The cells of the blank, and then of the tiles that are being moved home. */
type Cells = readonly number[];

/** The board must be solvable. The solution is about three times as long as the Manhattan distance. */
export function* solveLineByLine(
  layout: Layout,
  start: SlidingBoard,
): Generator<FinderReport<SlidingMove>> {
  const board = [...start];
  const moves: SlidingMove[] = [];
  const fixed = new Set<number>();
  const stepsHome = board.map((tile, cell) => tile && layout.steps(cell, layout.home[tile]));
  const lowerBound = stepsHome.reduce((sum, steps) => sum + steps);
  for (const homes of groupsInOrder(layout)) {
    const tiles = [0, ...homes.map((cell) => layout.goal[cell])];
    const cells = tiles.map((tile) => board.indexOf(tile));
    const search = aStar.start(movingHome(layout, cells, homes, fixed), {
      heuristic: (now) => effortLeft(layout, now, homes),
    });
    while (!search.result) {
      const before = search.stats.generated;
      search.step();
      yield { lowerBound, expanded: 1, generated: search.stats.generated - before };
    }
    const { result } = search;
    if (result.status !== 'solved') return;
    for (const move of result.moves) {
      const cell = layout.cellMoved(board, move);
      board[board.indexOf(0)] = board[cell];
      board[cell] = 0;
    }
    moves.push(...result.moves);
    for (const cell of homes) fixed.add(cell);
  }
  yield { moves, lowerBound, expanded: 0, generated: 0 };
}

/**
 * The cells to fill, a group at a time. The last two of a line go together, since the last alone
 * could not be reached without moving its neighbour. The blank's home stays in what is left.
 */
function* groupsInOrder(layout: Layout): Generator<number[]> {
  const blankHome = layout.home[0];
  const rows = Array.from({ length: layout.rows }, (_, row) => row);
  const columns = Array.from({ length: layout.columns }, (_, column) => column);
  const cellAt = (row: number, column: number) => row * layout.columns + column;
  const takeOuter = (lines: number[], kept: number) =>
    lines[0] === kept ? lines.pop()! : lines.shift()!;

  while (rows.length > 2 || columns.length > 2) {
    let line: number[];
    if (rows.length >= columns.length) {
      const row = takeOuter(rows, layout.rowOf(blankHome));
      line = columns.map((column) => cellAt(row, column));
    } else {
      const column = takeOuter(columns, layout.columnOf(blankHome));
      line = rows.map((row) => cellAt(row, column));
    }
    yield* line.slice(0, -2).map((cell) => [cell]);
    yield line.slice(-2);
  }
  const corner = rows.flatMap((row) => columns.map((column) => cellAt(row, column)));
  yield corner.filter((cell) => cell !== blankHome);
}

/** The puzzle in which only a few tiles are told apart, and the blank keeps off the fixed cells. */
function movingHome(
  layout: Layout,
  start: Cells,
  homes: Cells,
  fixed: ReadonlySet<number>,
): SearchProblem<Cells, SlidingMove> {
  const targetOf = (blank: number, move: SlidingMove) =>
    layout.target[4 * blank + DIRECTIONS.indexOf(move)];
  return {
    start,
    isGoal: (cells) => homes.every((home, tile) => cells[tile + 1] === home),
    moves: ([blank]) => layout.legal[blank].filter((move) => !fixed.has(targetOf(blank, move))),
    apply(cells, move) {
      const [blank] = cells;
      const target = targetOf(blank, move);
      return cells.map((cell) => (cell === blank ? target : cell === target ? blank : cell));
    },
  };
}

/** A tile takes about four moves to go one step, and the blank must first walk up to it. */
function effortLeft(layout: Layout, [blank, ...tiles]: Cells, homes: Cells): number {
  const away = tiles.map((cell, tile) => layout.steps(cell, homes[tile]));
  const farthest = tiles[away.indexOf(Math.max(...away))];
  return 4 * away.reduce((sum, steps) => sum + steps) + layout.steps(blank, farthest);
}
