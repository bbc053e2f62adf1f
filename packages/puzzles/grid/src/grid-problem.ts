import type { SearchProblem } from '@statespace/core';
import type { Cell, GridMap } from './map.js';
import type { GridMove } from './moves.js';

/** A path to find on a map. */
export interface GridProblem extends SearchProblem<Cell, GridMove> {
  /** The map that is searched. */
  readonly map: GridMap;
  /** How many directions a move may take. */
  readonly ways: 4 | 8;
  /** The goal, as a list of one. */
  readonly goals: readonly Cell[];
}
