import { InputError } from '@statespace/core';
import { chardet } from 'jschardet';

// Node and browsers both have it, and the core is compiled with the types of neither.
declare const TextDecoder: new (
  encoding: string | undefined,
  options: { fatal: boolean },
) => { encoding: string; decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** Well below the longest string that V8 can hold. */
const MOST_MEBIBYTES = 256;
/** Left to choose among all encodings, a detector garbles short names such as `Liège`. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252', 'gb18030'];
const REMEDY = 'save it as plain text or CSV, in UTF-8';

/**
 * The text of a file, without its byte order mark and otherwise untouched. It reads UTF-8, UTF-16
 * with or without a mark, and what Windows calls ANSI in Chinese and in Western languages. For
 * anything that is not text it throws an `InputError`. Any encoding but UTF-8 is a guess, which
 * it words for `tell`: a file in Windows-1251, say, is taken for another, and garbled.
 */
export function decodeText(bytes: Uint8Array, tell?: (note: string) => void): string {
  if (bytes.length > MOST_MEBIBYTES * 2 ** 20) {
    throw new InputError(`the input is larger than the limit of ${MOST_MEBIBYTES} MiB; split it`);
  }
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  try {
    // No encoding is named for text that begins like a binary format, as `BMW` does like a bitmap.
    const decoder = new TextDecoder(encoding?.replace('16-', '16'), { fatal: true });
    // Streaming avoids a short cut in some releases of Node, which loses œ, Š and the euro sign.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes('\0')) {
      // Plain ASCII is UTF-8 too, whatever the detector calls it.
      if (
        decoder.encoding !== 'utf-8' &&
        (text.length !== bytes.length || /[^\0-\x7f]/.test(text))
      ) {
        const name = decoder.encoding.toUpperCase().replace('WINDOWS', 'Windows');
        tell?.(`assumed the encoding ${name}; if letters look wrong, save the file as UTF-8`);
      }
      return text;
    }
  } catch {
    // Refused below.
  }
  const kind = /zip|document/.test(mimeType ?? '')
    ? 'a workbook or an archive, not text'
    : 'not text, or its encoding is unknown';
  throw new InputError(`the input is ${kind}; ${REMEDY}`);
}
