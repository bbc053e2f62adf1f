// A table on disk: a line that gives the format's version, a checksum and the time that the table
// took to build, then its bytes.
// The checksum covers the table's name too, so a sound file of another table fails it.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { makeFolder, replaceFile } from '../files.js';
import { withAllCores } from './in-parts.js';
import readChunk, { chunkOf, chunksIn, READ_CHUNK_URL } from './table-chunk.js';

const SIGNATURE = 'statespace table 3 ';
const CHECKSUM_DIGITS = 10;
const TIME_DIGITS = 12;
const HEADER_BYTES = SIGNATURE.length + CHECKSUM_DIGITS + 1 + TIME_DIGITS + 1;
/** No write takes this long, so an older draft was left by a process that was killed. */
const ABANDONED_AFTER_MS = 3_600_000;
/** A smaller table is read before a thread has started. */
const WORTH_THREADS = 2 ** 27;

function headerOf(name: string, checksums: Uint32Array, buildMs: number): Buffer {
  const checksum = String(crc32(checksums, crc32(name))).padStart(CHECKSUM_DIGITS);
  return Buffer.from(`${SIGNATURE}${checksum} ${buildMs.toFixed().padStart(TIME_DIGITS)}\n`);
}

export function tablePath(folder: string, name: string): string {
  const readable = name.replace(/[^a-z0-9]+/gi, '-').slice(0, 40);
  const unique = createHash('sha256').update(name).digest('hex').slice(0, 16);
  return join(folder, `${readable}-${unique}.table`);
}

/** The length of the table in a file, for a reader that cannot know it beforehand. */
export const lengthOfTable = (path: string): number => fs.statSync(path).size - HEADER_BYTES;

/** Fills the table from the file and gives its time to build, or throws what is wrong with the file. */
export function readTable(path: string, name: string, table: Uint8Array): number {
  const file = fs.openSync(path, 'r');
  try {
    const header = Buffer.alloc(HEADER_BYTES);
    fs.readSync(file, header);
    if (!header.toString().startsWith(SIGNATURE)) throw new Error('it is in another format');
    if (fs.fstatSync(file).size !== HEADER_BYTES + table.length) {
      throw new Error('it has the wrong length');
    }
    const parts = chunksIn(table);
    const checksums = new Uint32Array(new SharedArrayBuffer(4 * parts));
    const data = { file, start: HEADER_BYTES, table, checksums };
    if (table.length >= WORTH_THREADS && table.buffer instanceof SharedArrayBuffer) {
      withAllCores((inParts) => inParts({ module: READ_CHUNK_URL, work: readChunk, data, parts }));
    } else for (let chunk = 0; chunk < parts; chunk++) readChunk(data, chunk);
    const buildMs = Number(header.toString().slice(-TIME_DIGITS - 1));
    if (!header.equals(headerOf(name, checksums, buildMs)))
      throw new Error('it fails its checksum');
    return buildMs;
  } finally {
    fs.closeSync(file);
  }
}

export function writeTable(path: string, name: string, table: Uint8Array, buildMs: number): void {
  makeFolder(dirname(path));
  removeAbandonedDrafts(path);
  const checksums = new Uint32Array(chunksIn(table)).map((_, at) => crc32(chunkOf(table, at)));
  replaceFile(path, (draft) => {
    fs.writeFileSync(draft, headerOf(name, checksums, buildMs));
    fs.appendFileSync(draft, table);
  });
}

function removeAbandonedDrafts(path: string): void {
  for (const entry of fs.readdirSync(dirname(path))) {
    if (!entry.startsWith(basename(path)) || !entry.endsWith('.draft')) continue;
    const draft = join(dirname(path), entry);
    const writtenAt = fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - writtenAt > ABANDONED_AFTER_MS) fs.rmSync(draft, { force: true });
  }
}
