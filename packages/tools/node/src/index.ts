/**
 * The parts that need Node.
 *
 * @module statespace/node
 */
export { diskCache, type DiskCacheOptions } from './cache/disk-cache.js';
