import { isUtf8 } from 'node:buffer';
import { InputError } from '@statespace/core';
import { decodeText } from '@statespace/text/decode';
import { encodingOf } from './encoding.js';
import { withStoredWays } from './grid-ways.js';
import { flawIn } from './run-shape.js';
import { FORMAT, type RunRecord } from './run.js';

/** How every line of a result file begins and ends. */
const OPENING = `{"format":${FORMAT},"instance":`;
const CLOSING = /"jobs":\d+\}\}/;
const [LF, CR] = [0x0a, 0x0d];

/** The runs in a result file, and how many of its bytes hold them. The rest is a torn last line. */
export function parseRuns(stored: Buffer, file: string): { runs: RunRecord[]; intact: number } {
  const { toUtf8, encode } = encodingOf(stored);
  const bytes = toUtf8(stored);
  const runs: RunRecord[] = [];
  let line = 0;
  for (const [from, to] of linesOf(bytes)) {
    line++;
    const text = textOf(bytes.subarray(from, to)).trim();
    if (text === '') continue;
    const value = parsed(text);
    if (value === undefined && to === bytes.length && isTorn(text)) {
      const intact = bytes === stored ? from : encode(bytes.toString('utf8', 0, from)).length;
      return { runs, intact };
    }
    runs.push(asRun(value, `${file}, line ${line}`, runs.length > 0));
  }
  return { runs, intact: bytes === stored ? stored.length : stored.length - (stored.length % 2) };
}

/** Where each line lies. A whole file may be longer than a string can be. */
function* linesOf(bytes: Buffer): Generator<[from: number, to: number]> {
  let from = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== LF && bytes[at] !== CR) continue;
    yield [from, at];
    if (bytes[at] === CR && bytes[at + 1] === LF) at++;
    from = at + 1;
  }
  yield [from, bytes.length];
}

const textOf = (line: Buffer) =>
  isUtf8(line) || line.includes(0) ? line.toString() : decodeText(line);

/** Only the beginning of one line of ours may be dropped: not a user's note, nor a whole run. */
const isTorn = (text: string) =>
  OPENING.startsWith(text) || (text.startsWith(OPENING) && !CLOSING.test(text));

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function asRun(value: unknown, place: string, followsRuns: boolean): RunRecord {
  const run = value as RunRecord | null | undefined;
  if (typeof run?.format === 'number' && run.format > FORMAT && run.experiment) {
    throw new InputError(
      `${place} is in format ${run.format}, and this version reads format ${FORMAT}; update statespace`,
    );
  }
  const damaged = (how: string) =>
    new InputError(
      `${place} is damaged${how}; delete that line, and compare will do its run again`,
    );
  if (run?.format !== FORMAT) {
    if (followsRuns) throw damaged('');
    throw new InputError(`${place} is not a run from statespace compare; name another file`);
  }
  const flaw = flawIn(run);
  if (flaw) throw damaged(`: it has no sound ${flaw}`);
  return withStoredWays(run);
}
