/**
 * Paths on four-way and eight-way grids: Moving AI maps and scenarios, or a map that you draw.
 *
 * @module statespace/grid
 */
export { gridProblem, type GridOptions } from './problem.js';
export type { GridProblem } from './grid-problem.js';
export { isWall, type Cell, type GridMap } from './map.js';
export type { GridMove } from './moves.js';
export { manhattan, octile } from './heuristics.js';
export { readMap, type MapFormat } from './read-map.js';
export { readScenario, type GridQuery } from './read-scenario.js';
export { grids as puzzle } from './definition.js';
