// We write UTF-8, but PowerShell and Notepad may save a file again as UTF-16. What is added to such
// a file must be in its encoding, for the lines already there are never rewritten.

export interface Encoding {
  encode(text: string): Buffer;
  toUtf8(bytes: Buffer): Buffer;
}

const UTF_8: Encoding = { encode: (text) => Buffer.from(text), toUtf8: (bytes) => bytes };

const utf16 = (inOrder: (bytes: Buffer) => Buffer): Encoding => ({
  encode: (text) => inOrder(Buffer.from(text, 'utf16le')),
  toUtf8(bytes) {
    const whole = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
    return Buffer.from(inOrder(whole).toString('utf16le'));
  },
});

/** A result file opens with a byte order mark or with ASCII, so two bytes tell. */
export function encodingOf([first, second]: Buffer): Encoding {
  if (second === 0 || (first === 0xff && second === 0xfe)) return utf16((bytes) => bytes);
  const isBigEndian = (first === 0 && second > 0) || (first === 0xfe && second === 0xff);
  return isBigEndian ? utf16((bytes) => bytes.swap16()) : UTF_8;
}
