import { ConflictCursor, Conflicts } from './conflicts.js';
import type { Estimates } from './estimates.js';
import { slidingHeuristic, type SlidingHeuristic } from './incremental.js';
import type { Layout } from './layout.js';
import { TileCharges, TileSumCursor } from './tile-sum.js';

/** The number of tiles that are not home. The blank is no tile. With tile costs, their sum. */
export const misplaced: SlidingHeuristic = slidingHeuristic((layout, byTile) =>
  sumOver(
    layout,
    new TileCharges(layout, (tile, cell) => (cell === layout.home[tile] ? 0 : byTile ? tile : 1)),
  ),
);

/** The steps that each tile is from home, added up. With tile costs, each times its tile. */
export const manhattan: SlidingHeuristic = slidingHeuristic((layout, byTile) =>
  sumOver(layout, stepsHome(layout, byTile)),
);

/** {@link manhattan}, plus two for each tile that must leave its home line to let others pass. */
export const linearConflict: SlidingHeuristic = slidingHeuristic((layout, byTile) => {
  const steps = stepsHome(layout, byTile);
  const conflicts = new Conflicts(layout);
  return {
    ofBoard: (board) => steps.sum(board) + 2 * conflicts.onBoard(board),
    openCursor: () => new ConflictCursor(layout, steps, conflicts),
  };
});

function stepsHome(layout: Layout, byTile: boolean): TileCharges {
  return new TileCharges(
    layout,
    (tile, cell) => layout.steps(cell, layout.home[tile]) * (byTile ? tile : 1),
  );
}

function sumOver(layout: Layout, charges: TileCharges): Estimates {
  return {
    ofBoard: (board) => charges.sum(board),
    openCursor: () => new TileSumCursor(layout, charges),
  };
}
