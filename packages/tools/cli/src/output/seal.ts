// A seal is a comment on a file's last line, with a checksum of all that comes before it.
import { createHash } from 'node:crypto';

const COMMENTS = { html: ['<!-- ', ' -->'], script: ['// ', ''], graph: ['# ', ''] };
const SEAL = /^\S+ Made by statespace, checksum ([\da-f]{16})(?: -->)?\n$/;

const checksumOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
/** Git may change line ends on Windows, and that is no edit. */
const withPlainLineEnds = (text: string) => text.replaceAll('\r\n', '\n');

/** The text with its seal, so that a later command may replace it. */
export function sealed(text: string, syntax: keyof typeof COMMENTS): string {
  const [open, close] = COMMENTS[syntax];
  const body = text.endsWith('\n') ? text : `${text}\n`;
  return `${body}${open}Made by statespace, checksum ${checksumOf(withPlainLineEnds(body))}${close}\n`;
}

export function hasIntactSeal(bytes: Buffer): boolean {
  const text = withPlainLineEnds(bytes.toString());
  const lastLine = text.lastIndexOf('\n', text.length - 2) + 1;
  return SEAL.exec(text.slice(lastLine))?.[1] === checksumOf(text.slice(0, lastLine));
}
