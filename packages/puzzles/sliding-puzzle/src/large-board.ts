// Solutions for a board so large that beams under an admissible heuristic stall. The first is found
// line by line. For the others, a beam first brings all the tiles near their homes at once.
import { beam, withCursor, type FinderReport, type SearchProblem } from '@statespace/core';
import type { Layout, SlidingBoard, SlidingMove } from './layout.js';
import { solveLineByLine } from './line-by-line.js';
import { TileCharges, TileSumCursor } from './tile-sum.js';

type BoardProblem = SearchProblem<SlidingBoard, SlidingMove>;
type Reports<Result = void> = Generator<FinderReport<SlidingMove>, Result>;

/** Up to this size, `anytime`'s own beams improve on the first solution sooner than these do. */
const MOST_CELLS_FOR_OWN_BEAMS = 49;
const WIDTHS = [64, 128, 256, 512, 1024];
/** After so many moves, a beam begins again from its best board, so that it holds few states. */
const MOVES_PER_BEAM = 128;
const STEPS_PER_REPORT = 64;

export function* solveLargeBoard(
  layout: Layout,
  rules: BoardProblem,
  start: SlidingBoard,
): Reports {
  yield* solveLineByLine(layout, start);
  if (layout.cells <= MOST_CELLS_FOR_OWN_BEAMS) return;
  const charges = farTilesFirst(layout);
  const problem = withCursor(rules, () => new TileSumCursor(layout, charges));
  for (const width of WIDTHS) {
    const { board, moves } = yield* descend({ ...problem, start }, charges, width);
    for (const report of solveLineByLine(layout, board)) {
      // Its bound is for the board that it was given, and not for the start.
      yield { ...report, lowerBound: 0, moves: report.moves && [...moves, ...report.moves] };
    }
  }
}

/** The charge grows with the square of the distance, so it pays to push a near tile aside for a far one. */
function farTilesFirst(layout: Layout): TileCharges {
  return new TileCharges(layout, (tile, cell) => {
    const rows = Math.abs(layout.rowOf(cell) - layout.rowOf(layout.home[tile]));
    const columns = Math.abs(layout.columnOf(cell) - layout.columnOf(layout.home[tile]));
    return rows * (rows + 2) + columns * (columns + 2);
  });
}

/** Runs one beam after another, for as long as they lower the sum of the charges. */
function* descend(
  problem: BoardProblem,
  charges: TileCharges,
  width: number,
): Reports<{ board: SlidingBoard; moves: SlidingMove[] }> {
  const heuristic = (board: SlidingBoard) => charges.sum(board);
  const options = { heuristic, overestimates: true, width, maxNodes: width * MOVES_PER_BEAM };
  const moves: SlidingMove[] = [];
  for (let board = problem.start; ;) {
    const search = beam.start({ ...problem, start: board }, options);
    while (!search.result) {
      const before = search.stats;
      for (let steps = 0; steps < STEPS_PER_REPORT; steps++) search.step();
      const { expanded, generated } = search.stats;
      yield {
        lowerBound: 0,
        expanded: expanded - before.expanded,
        generated: generated - before.generated,
      };
    }
    const path = search.result.status === 'solved' ? search.result : search.result.closest;
    if (!path?.moves.length) return { board, moves };
    moves.push(...path.moves);
    board = path.states.at(-1)!;
  }
}
