/**
 * The parts that need Node.
 *
 * @module statespace/node
 */
export { diskCache, type DiskCacheOptions } from './cache/disk-cache.js';
export {
  programHeuristic,
  pythonHeuristic,
  type ForeignHeuristic,
  type ForeignOptions,
} from './foreign/foreign-heuristic.js';
