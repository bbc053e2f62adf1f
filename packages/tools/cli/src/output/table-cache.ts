import type { TableCache } from '@statespace/core';
import { cacheFolder, diskCache } from '@statespace/node/tools';
import { count, percent } from '@statespace/text';
import { note } from './print.js';
import { isQuiet, showStatus } from './status-line.js';

const MIB = 2 ** 20;

/** The disk cache, with its progress and its notes on standard error. */
export function reportingCache(beforeBuilding?: (bytes: number) => void): TableCache {
  return (request, fill) => {
    const subject = request.description ?? 'a table';
    const cache = diskCache({
      onNote: note,
      onProgress(done) {
        if (done === 0) beforeBuilding?.(request.bytes);
        showStatus(() => `building ${subject}: ${percent(done)}`);
      },
    });
    return cache(request, (...tools) => {
      // A smaller table is built too quickly to need a note.
      if (request.bytes >= MIB && !isQuiet) {
        note(
          `building ${subject} (${count(request.bytes / MIB)} MiB), once: it is kept in ` +
            `${cacheFolder()}, and --timeout counts only the search`,
        );
      }
      fill(...tools);
    });
  };
}
