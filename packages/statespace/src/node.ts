/**
 * The parts of statespace that need Node.
 *
 * @module statespace/node
 */
export * from '@statespace/node';
