/**
 * Puzzles that are declared by how their moves rearrange cells.
 *
 * @module statespace/permutation
 */
export * from '@statespace/permutation';
