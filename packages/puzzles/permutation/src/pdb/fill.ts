// Fills a pattern database, cheapest entries first: the least cost to the goal for each pair of
// values of two coordinates.
import type { InParts } from '@statespace/core';
import { DEAD, HOME } from './coordinate.js';
import doPart, { ROUND_URL, UNREACHED, type Links, type Round } from './round.js';

/** Greater costs are stored as this, which is still a lower bound. */
const DEEPEST = 254;
/** A larger table is not worked out to its last layers. */
const LARGEST_EXACT = 2 ** 22;
const ENTRIES_PER_PART = 2 ** 18;

/** A move as a table sees it: its cost in units, and the row and the column after it, or `DEAD`. */
export interface TableMove {
  readonly cost: number;
  row(before: number): number;
  column(before: number): number;
}

const oneByOne: InParts = ({ work, data, parts }) => {
  for (let part = 0; part < parts; part++) work(data, part);
};

/** Browsers offer shared memory only to isolated pages. */
const memory = (bytes: number) => new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(bytes);
const shared = (length: number) => new Int32Array(memory(4 * length));

/** `report` hears how many entries are filled. */
export function fill(
  table: Uint8Array,
  width: number,
  steps: readonly TableMove[],
  report: (filled: number) => void,
  inParts = oneByOne,
): void {
  const height = table.length / width;
  const prices = [...new Set(steps.map(({ cost }) => cost))];
  const linksAt = new Map(prices.map((price) => [price, linksOf(steps, price, height, width)]));
  const [changedIn, spans, tally] = [shared(height), shared(2 * height), shared(1)];
  const rowsPerPart = Math.ceil(ENTRIES_PER_PART / width);
  const common = { table, width, rowsPerPart, changedIn, spans, tally };
  let listed: Uint16Array = new Uint16Array(0);
  let [number, filled] = [1, 1];

  function run(task: Round['task'], cost: number, since: number, links?: Links): number {
    tally[0] = 0;
    inParts({
      module: ROUND_URL,
      work(data, part) {
        doPart(data, part);
        if (task === 'fill') report(filled + tally[0]);
      },
      data: { ...common, task, cost, since, links, listed, number },
      parts: Math.ceil(height / rowsPerPart),
    });
    return tally[0];
  }

  /** By cost: the first round that wrote it, and how many entries have it. */
  const layers = [{ since: number, size: 1 }];

  /** Adds to the last layer what leads to an earlier one at this price. True if there was any. */
  function grow(price: number, since?: number): boolean {
    const cost = layers.length - 1;
    const source = layers[cost - price];
    if (!source?.size || !linksAt.has(price)) return false;
    if (listed.length < source.size) listed = new Uint16Array(memory(2 * source.size));
    run('list', cost - price, since ?? source.since);
    number++;
    const more = run('fill', cost, 0, linksAt.get(price));
    layers[cost].size += more;
    filled += more;
    return more > 0;
  }

  table.fill(UNREACHED);
  table[HOME * width + HOME] = 0;
  changedIn[HOME] = number;
  for (;;) {
    for (let since = layers.at(-1)!.since; grow(0, since);) since = number;
    if (layers.slice(-Math.max(1, ...prices)).every(({ size }) => size === 0)) return;
    // When fewer entries are left than the last layer has, nearly all of them belong to the next.
    // To find the few that do not would take longer than all the layers before.
    const isNearlyFull = table.length - filled < layers.at(-1)!.size;
    if (layers.length === DEEPEST || (isNearlyFull && table.length > LARGEST_EXACT)) break;
    layers.push({ since: number + 1, size: 0 });
    for (const price of prices) if (price > 0) grow(price);
  }
  run('fill', layers.length, 0);
}

function linksOf(all: readonly TableMove[], price: number, height: number, width: number): Links {
  const steps = all.filter(({ cost }) => cost === price);
  const starts = shared(height + 1);
  const [rows, offsets] = [shared(height * steps.length), shared(height * steps.length)];
  for (let row = HOME, link = 0; row < height; starts[++row] = link) {
    for (let place = 0; place < steps.length; place++) {
      rows[link] = steps[place].row(row);
      if (rows[link] !== DEAD) offsets[link++] = place * width;
    }
  }
  const columns = new Uint16Array(memory(2 * steps.length * width));
  steps.forEach((step, place) => {
    for (let at = HOME; at < width; at++) columns[place * width + step.column(at)] = at;
  });
  return { starts, rows, offsets, columns };
}
