/**
 * The sliding puzzle on a 3x3 board.
 *
 * @module statespace/eight-puzzle
 */
export * from '@statespace/eight-puzzle';
