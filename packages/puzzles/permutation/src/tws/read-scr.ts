// twsearch's files of scrambles: named blocks, each of moves or of the pieces in each set.
import { InputError } from '@statespace/core';
import { cite, linesOf, type ReadReport } from '@statespace/text/reading';
import type { Position } from '../position.js';
import type { Notation } from '../text/notation.js';
import { splitComment } from '../text/words.js';
import { bodyOf, type TwsLine } from './sections.js';

const BLOCKS = ['ScrambleAlg', 'Scramble', 'ScrambleState', 'StartState'];
const HEADING = new RegExp(
  `^[^\\S\\r\\n]*(${BLOCKS.join('|')})[ \\t]+[^\\s:#]+[ \\t]*(#.*)?$`,
  'm',
);

export const isScr = (text: string): boolean => HEADING.test(text);

/** Each scramble in turn, to be read when it is wanted. */
export function* scramblesIn(text: string, notation: Notation, report: ReadReport) {
  const rows: TwsLine[] = [];
  for (const each of linesOf(text)) {
    const [data, comment] = splitComment(each.content);
    const words = data.match(/\S+/g);
    if (words) {
      rows.push({ line: each.line, words });
      report.use(each.line);
    } else if (comment !== undefined) report.comment(each);
  }
  for (let next = 0; next < rows.length; next++) {
    const { line, words } = rows[next];
    const [keyword, name] = words;
    if (!BLOCKS.includes(keyword) || words.length !== 2) {
      const fault = `${cite(words.join(' '))} begins no scramble; write one of ${BLOCKS.join(', ')}`;
      throw new InputError(`${fault}, and a name`, line);
    }
    const body = bodyOf(rows, next, BLOCKS);
    yield { name, line, read: () => positionIn(keyword, body, notation) };
    next += body.length + 1;
  }
}

function positionIn(keyword: string, body: readonly TwsLine[], notation: Notation): Position {
  if (keyword === 'ScrambleAlg') {
    return notation.scrambled(body.flatMap(({ words }) => words).join(' '));
  }
  const pieces = notation.dialect.readScrambleBlock?.(keyword, body);
  if (pieces) return notation.placed(pieces) as Position;
  throw new InputError(`a ${keyword} lists the sets of a .tws file; give that file as the puzzle`);
}
