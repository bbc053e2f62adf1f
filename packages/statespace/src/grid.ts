/**
 * Paths on a grid, and the readers of mazes and maps.
 *
 * @module statespace/grid
 */
export * from '@statespace/grid';
