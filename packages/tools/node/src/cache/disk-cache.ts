import { refuseUnknownOptions, uncachedTables, type TableCache } from '@statespace/core';
import { cacheFolder } from './cache-folder.js';
import { withAllCores } from './in-parts.js';
import { readTable, tablePath, writeTable } from './table-file.js';

/** Where a {@link diskCache} keeps its files, and whom it tells. */
export interface DiskCacheOptions {
  /** The default is `STATESPACE_CACHE`, or else `statespace` in the user's cache folder. */
  readonly folder?: string;
  /** Called when a file had to be rebuilt or could not be saved. */
  onNote?(note: string): void;
  /** Called while a table is built, with the share that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/**
 * Keeps large tables, such as pattern databases, in files. A damaged or foreign file is rebuilt, a
 * folder that cannot be written only costs time, and several processes may share a folder.
 * It offers a table's builder all cores.
 *
 * @example
 * ```ts
 * const heuristic = additivePdb({ cache: diskCache() });
 * ```
 */
export function diskCache(options: DiskCacheOptions = {}): TableCache {
  refuseUnknownOptions(options, ['folder', 'onNote', 'onProgress']);
  return timedCache(options);
}

/** `onTimed` gets each table's time to build, even if it was built earlier and is only read now. */
export function timedCache(options: DiskCacheOptions, onTimed?: (ms: number) => void): TableCache {
  const { folder = cacheFolder(), onNote, onProgress } = options;

  function read(path: string, name: string, table: Uint8Array): number | undefined {
    try {
      return readTable(path, name, table);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') onNote?.(`rebuilding ${path}: ${message}`);
      table.fill(0);
      return undefined;
    }
  }

  function build(path: string, name: string, table: Uint8Array, fill: Parameters<TableCache>[1]) {
    onProgress?.(0);
    const began = performance.now();
    withAllCores((inParts) => fill(table, (done) => onProgress?.(done), inParts));
    const buildMs = Math.round(performance.now() - began);
    try {
      writeTable(path, name, table, buildMs);
    } catch (error) {
      onNote?.(
        `the table could not be saved (${(error as Error).message}), so it will be built again ` +
          'next time; set STATESPACE_CACHE to a folder that can be written',
      );
    }
    return buildMs;
  }

  return (request, fill) =>
    uncachedTables(request, (table) => {
      const { name } = request;
      const path = tablePath(folder, name);
      const buildMs = read(path, name, table) ?? build(path, name, table, fill);
      onTimed?.(buildMs);
    });
}
