// One round of filling a table: it lists the entries that have one cost, and gives another cost to
// the empty entries that are a step before them.
//
// A row holds one value of the first coordinate. A step takes a whole row to one other row, so a row
// is filled from a few lists and stays in the processor's cache meanwhile, however large the table.
// Threads need no locks, since each writes only its own rows.

/** No goal can be reached, or none has been yet. */
export const UNREACHED = 255;

/** Some steps, as they join rows and columns. Row 0 and column 0 stand for nowhere. */
export interface Links {
  /** By row: where its links begin in `rows` and `offsets`. They end where the next row's begin. */
  readonly starts: Int32Array;
  /** By link: the row that it leads to, and where its step begins in `columns`. */
  readonly rows: Int32Array;
  readonly offsets: Int32Array;
  /** By step, then column: the column before the step. */
  readonly columns: Uint16Array;
}

export interface Round {
  /** `list` the entries that have the cost, or `fill` with it. */
  readonly task: 'list' | 'fill';
  readonly cost: number;
  /** Without them, every empty entry is filled. */
  readonly links?: Links;
  readonly table: Uint8Array;
  /** A multiple of 4. */
  readonly width: number;
  readonly rowsPerPart: number;
  /** By row: the latest round that changed it. Rows unchanged `since` are not listed. */
  readonly changedIn: Int32Array;
  readonly number: number;
  readonly since: number;
  /** The listed columns. A row's are from `spans[2 * row]` up to `spans[2 * row + 1]`. */
  readonly listed: Uint16Array;
  readonly spans: Int32Array;
  /** Its one element counts the entries that the task has listed or filled. */
  readonly tally: Int32Array;
}

export const MOST_COLUMNS = 2 ** 16;
const ONES = 0x01010101;

/** For the row at hand: its listed columns; and by column, 1 if a step leads to a listed entry. */
const found = new Uint16Array(MOST_COLUMNS);
const marks = new Uint8Array(MOST_COLUMNS);
const fourMarks = new Int32Array(marks.buffer);

/** 1 in each byte that is 255, and 0 in the others. */
const fullBytes = (word: number) => ((((word & 0x7f7f7f7f) + ONES) & word) >>> 7) & ONES;

export default function doPart(round: Round, part: number): void {
  const { task, table, rowsPerPart, changedIn } = round;
  const words = new Int32Array(table.buffer, table.byteOffset, table.length / 4);
  const end = Math.min(changedIn.length, (part + 1) * rowsPerPart);
  for (let row = part * rowsPerPart || 1; row < end; row++) {
    if (task === 'list') list(round, words, row);
    else if (mark(round, row)) fillMarked(round, words, row);
  }
}

function list(round: Round, words: Int32Array, row: number): void {
  const { table, cost, spans } = round;
  const width = round.changedIn[row] < round.since ? 0 : round.width;
  const start = (row * width) | 0;
  const opposite = ~Math.imul(cost, ONES);
  let count = 0;
  for (let first = 0; first < width; first += 4) {
    if (fullBytes(words[(start + first) >> 2] ^ opposite) === 0) continue;
    for (let column = first; column < first + 4; column++) {
      found[count] = column;
      // Without a branch, which the processor could not predict.
      count += ((table[start + column] ^ cost) - 1) >>> 31;
    }
  }
  const at = count && Atomics.add(round.tally, 0, count);
  if (count > 0) round.listed.set(found.subarray(0, count), at);
  spans[2 * row] = at;
  spans[2 * row + 1] = at + count;
}

/** False if it marked nothing. */
function mark({ links, listed, spans, width }: Round, row: number): boolean {
  if (links === undefined) return Boolean(marks.fill(1, 0, width));
  const { starts, rows, offsets, columns } = links;
  let hasMarked = false;
  for (let link = starts[row]; link < starts[row + 1]; link++) {
    const offset = offsets[link];
    const end = spans[2 * rows[link] + 1];
    let at = spans[2 * rows[link]];
    hasMarked ||= at < end;
    // Four at a time is nearly three times as fast, since a read waits for the writes before it.
    for (; at + 3 < end; at += 4) {
      const a = columns[offset + listed[at]];
      const b = columns[offset + listed[at + 1]];
      const c = columns[offset + listed[at + 2]];
      marks[columns[offset + listed[at + 3]]] = marks[a] = marks[b] = marks[c] = 1;
    }
    for (; at < end; at++) marks[columns[offset + listed[at]]] = 1;
  }
  return hasMarked;
}

/** It clears the marks. */
function fillMarked(round: Round, words: Int32Array, row: number): void {
  const length = round.width >> 2;
  const start = (row * length) | 0;
  const drop = UNREACHED - round.cost;
  let count = 0;
  marks[0] = 0;
  for (let word = 0; word < length; word++) {
    const fresh = fourMarks[word] & fullBytes(words[start + word]);
    fourMarks[word] = 0;
    words[start + word] -= Math.imul(fresh, drop);
    count += Math.imul(fresh, ONES) >>> 24;
  }
  if (count === 0) return;
  round.changedIn[row] = round.number;
  Atomics.add(round.tally, 0, count);
}

/** Where other threads find {@link doPart}. */
export const ROUND_URL = (import.meta as { url: string }).url;
