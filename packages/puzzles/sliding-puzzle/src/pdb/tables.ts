import { InputError, type TableCache } from '@statespace/core';
import { decimals } from '@statespace/text';
import type { Layout } from '../layout.js';
import { bytesToFill, groupFiller } from './fill-group.js';
import type { Pattern } from './pattern.js';
import { placements, rankingFor } from './ranking.js';

/** Indexes are 32-bit integers. */
const MOST_BYTES = 2 ** 31 - 1;

/** The tables of the different patterns in one array, and where each pattern's table starts in it. */
export function tablesFor(layout: Layout, patterns: readonly Pattern[], cache: TableCache) {
  const { rows, columns, cells } = layout;
  const distinct = [...new Map(patterns.map((pattern) => [pattern.name, pattern])).values()];
  distinct.sort((a, b) => (a.name < b.name ? -1 : 1));
  const sizeOf = ({ homes }: Pattern) => homes.length;
  const starts = new Map<string, number>();
  let bytes = 0;
  for (const pattern of distinct) {
    starts.set(pattern.name, bytes);
    bytes += rankingFor(cells, sizeOf(pattern)).size;
  }

  const description = `the ${patterns.map(sizeOf).join('-')} pattern database`;
  if (bytes > MOST_BYTES) {
    throw new InputError(
      `${description} would take ${decimals(bytes / 2 ** 30, 1)} GiB, ` +
        'and the most is 2 GiB; use smaller groups',
    );
  }
  const sizes = [...new Set(distinct.map(sizeOf))];
  const request = {
    name: `sliding-v3 ${rows}x${columns} ${[...starts.keys()].join(' / ')}`,
    description,
    bytes,
    bytesToBuild: sizes.reduce((sum, size) => sum + bytesToFill(layout, size), 0),
  };
  const table = cache(request, (table, report, inParts) => {
    let done = 0;
    for (const size of sizes) {
      const fill = groupFiller(layout, size, inParts);
      const entries = rankingFor(cells, size).size;
      const share = entries / placements(cells, size);
      for (const pattern of distinct.filter((pattern) => sizeOf(pattern) === size)) {
        const own = table.subarray(starts.get(pattern.name)).subarray(0, entries);
        fill(pattern, own, (filled) => report((done + filled * share) / bytes));
        done += entries;
      }
    }
  });
  return { table, starts };
}
