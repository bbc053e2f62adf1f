// Columns that say which rows are two-way.
import { wordOf } from './headings.js';

const ONE_WAY = /^(directed|oneway|forward)$/;
const TWO_WAY = /^(undirected|twoway|bidirectional|mutual|both|bothways|bothdirections)$/;

/** Whether a heading promises directions. Gephi's `Type` may hold them, or kinds of road. */
export const namesDirections = (word: string): boolean =>
  word === 'direction' || ONE_WAY.test(word) || TWO_WAY.test(word);

/** What a cell under this heading says, if it can be understood. */
export function isTwoWay(heading: string, cell = ''): boolean | undefined {
  const word = wordOf(cell);
  if (TWO_WAY.test(word) || /^(<-*>|↔)$/.test(cell)) return true;
  if (ONE_WAY.test(word) || /^(-*>|→)$/.test(cell)) return false;
  const yesMeans = TWO_WAY.test(heading) ? true : ONE_WAY.test(heading) ? false : undefined;
  if (cell === '') return yesMeans === false ? undefined : false;
  if (yesMeans === undefined) return undefined;
  if (/^(y|yes|t|true|1|x)$/i.test(cell)) return yesMeans;
  return /^(n|no|f|false|0)$/i.test(cell) ? !yesMeans : undefined;
}
