/**
 * Experiments that compare engines and heuristics. They need Node.
 *
 * @module statespace/lab
 */
export * from '@statespace/lab';
