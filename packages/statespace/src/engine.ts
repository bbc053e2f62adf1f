/**
 * The kit that every engine is built on, the built-in ones too.
 *
 * @module statespace/engine
 */
export * from '@statespace/core/engine';
