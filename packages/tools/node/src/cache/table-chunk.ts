// Reading a large table is mostly the kernel's work of finding memory for it, which threads can share.
// Two threads read a table of 550 MiB, as in the benchmark `pdb-7-8`, 1.6 times as fast as one.
import { readSync } from 'node:fs';
import { crc32 } from 'node:zlib';

const CHUNK_BYTES = 2 ** 23;

export interface ChunkedRead {
  readonly file: number;
  /** Where in the file the table starts. */
  readonly start: number;
  readonly table: Uint8Array;
  /** By chunk. */
  readonly checksums: Uint32Array;
}

export const chunksIn = (table: Uint8Array): number => Math.ceil(table.length / CHUNK_BYTES);

export const chunkOf = (table: Uint8Array, chunk: number): Uint8Array =>
  table.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES);

export default function readChunk(
  { file, start, table, checksums }: ChunkedRead,
  chunk: number,
): void {
  const bytes = chunkOf(table, chunk);
  for (let at = 0, read = 1; at < bytes.length && read > 0; at += read) {
    read = readSync(file, bytes, at, bytes.length - at, start + chunk * CHUNK_BYTES + at);
  }
  checksums[chunk] = crc32(bytes);
}

/** Where other threads find {@link readChunk}. */
export const READ_CHUNK_URL = import.meta.url;
