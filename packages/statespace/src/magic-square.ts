/**
 * The magic square: eight numbers in two rows, and three moves.
 *
 * @module statespace/magic-square
 */
export * from '@statespace/magic-square';
