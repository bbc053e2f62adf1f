import { uncachedTables, type TableCache } from '@statespace/core';
import { cacheFolder } from './cache-folder.js';
import { readTable, tablePath, writeTable } from './table-file.js';

/** Where a {@link diskCache} keeps its files, and whom it tells. */
export interface DiskCacheOptions {
  /** The default is `STATESPACE_CACHE`, or else `statespace` in the user's cache folder. */
  readonly folder?: string;
  /** Hears of a file that had to be rebuilt or could not be saved. */
  onNote?(note: string): void;
  /** Hears, from 0 to 1, how far a table's building has come. */
  onProgress?(done: number): void;
}

/**
 * Keeps large tables, such as pattern databases, in files. A damaged or foreign file is rebuilt, a
 * folder that cannot be written only costs time, and several processes may share a folder.
 *
 * @example
 * ```ts
 * const heuristic = additivePdb({ cache: diskCache() });
 * ```
 */
export function diskCache(options: DiskCacheOptions = {}): TableCache {
  const { folder = cacheFolder(), onNote, onProgress } = options;

  function loaded(path: string, name: string, table: Uint8Array): boolean {
    try {
      readTable(path, name, table);
      return true;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') onNote?.(`rebuilding ${path}: ${message}`);
      table.fill(0);
      return false;
    }
  }

  return (request, fill) =>
    uncachedTables(request, (table) => {
      const path = tablePath(folder, request.name);
      if (loaded(path, request.name, table)) return;
      onProgress?.(0);
      fill(table, (done) => onProgress?.(done));
      try {
        writeTable(path, request.name, table);
      } catch (error) {
        onNote?.(
          `the table could not be saved (${(error as Error).message}), so it will be built again ` +
            'next time; set STATESPACE_CACHE to a folder that can be written',
        );
      }
    });
}
