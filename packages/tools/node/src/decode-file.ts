import { isUtf8 } from 'node:buffer';

/** The text, unless it takes a detector to read it. UTF-16 can be valid UTF-8, but has zero bytes. */
export const plainUtf8 = (bytes: Uint8Array): string | undefined =>
  isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : undefined;

/** As `decodeText`, whose detector takes longer to load than the rest of a short command. */
export async function decodeFile(bytes: Uint8Array, tell?: (note: string) => void) {
  return plainUtf8(bytes) ?? (await import('@statespace/text/decode')).decodeText(bytes, tell);
}
