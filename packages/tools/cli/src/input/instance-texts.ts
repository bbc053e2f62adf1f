// Cuts a text into its instances, each as it was written. A puzzle's reader does not say where an
// instance begins, so likely cuts are tried until the parts read as the same instances.
import { isDeepStrictEqual } from 'node:util';
import { readInstances } from '@statespace/node/tools';
import type { AnyProblem, AnyPuzzle } from '@statespace/solver';
import { cellsOf } from '@statespace/text/cells';
import { isClosing, LINE_END } from '@statespace/text/reading';
import type { Subject } from '../flags/puzzle-command.js';

const SEPARATORS = [...'\t;,|'];
const COMMENT_AT_END = /\s(#|\/\/).*/;

/** Two problems of a puzzle are taken to be the same instance if these are equal. */
export const outlineOf = (puzzle: AnyPuzzle, problem: AnyProblem): unknown[] => [
  puzzle.print?.(problem),
  problem.start,
  problem.goals,
];

/** Gives nothing unless there is one instance, or each is a line, a paragraph or a table's cell. */
export function instanceTexts(
  { puzzle, options, only }: Subject,
  text: string,
): string[] | undefined {
  if (only) return [text.trimEnd()];
  const skipped = new Set<number>();
  const { instances } = readInstances(puzzle, text, options, ({ skippedLines = [] }) => {
    for (const line of skippedLines) skipped.add(line);
  });
  const all = text.split(LINE_END);
  const lines = all.filter((line, at) => !skipped.has(at + 1) || isEndMark(line));
  const wanted = instances.map(({ problem }) => [outlineOf(puzzle, problem)]);
  const outlinesIn = (part: string) =>
    readInstances(puzzle, part, options).instances.map(({ problem }) => outlineOf(puzzle, problem));

  // Without `print`, an outline may not show that too much was cut away, such as a wall.
  const cuts = [
    ...(puzzle.print ? cutsWithinLines(lines, all, wanted.length) : []),
    ...cutsOf(lines),
  ];
  for (const parts of cuts) {
    const found: string[] = [];
    // A part that is not the next instance, such as a heading or a count, is passed over.
    for (const part of parts.length < wanted.length ? [] : parts) {
      if (isDeepStrictEqual(outlinesIn(part), wanted[found.length])) found.push(part.trimEnd());
      if (found.length === wanted.length) return found;
    }
  }
  return wanted.length === 1 ? [text.trimEnd()] : undefined;
}

/** A reader skips such a line, but a student's program may read until it comes. */
const isEndMark = (line: string): boolean => isClosing(line) || /^[\s\d-]*\d\s*$/.test(line);

const isFilled = (text: string): boolean => text.trim() !== '';

/** The whole text, its lines, and its paragraphs. */
function cutsOf(lines: string[]): string[][] {
  const whole = lines.join('\n').replace(/^\s*\n/, '');
  return [[whole], lines.filter(isFilled), whole.split(/\n\s*\n/)];
}

/**
 * Each column of a table, and the lines without the comments at their ends. `all` has the skipped
 * lines too, since some readers skip a table's headings.
 */
function cutsWithinLines(lines: string[], all: string[], instances: number): string[][] {
  const hasWords = (line: string) => /[\p{L}\d]/u.test(line);
  const kept = lines.filter(hasWords);
  if (kept.length < instances || kept.length > instances + 1) return [];
  const rows = kept.slice(-instances);
  const above = all.slice(0, all.indexOf(rows[0])).filter((line) => /\p{L}{2}/u.test(line));
  const columns = SEPARATORS.flatMap((separator) => {
    const table = rows.map((row) => cellsOf(row, { separator, brackets: true }));
    const isPadded = table.every((cells) => cells.filter(isFilled).length === 1);
    const hasHeadings = above.some((line) => line.includes(separator));
    if (!rows[0].includes(separator) || !(hasHeadings || isPadded)) return [];
    return table[0].map((_, column) => table.map((cells) => cells[column]?.trim() ?? ''));
  });
  const unquoted = (row: string) => row.replace(/^"([^"]*)"$/, '$1');
  const bare = rows.map((row) => unquoted(row.replace(COMMENT_AT_END, '')));
  return isDeepStrictEqual(bare, rows) ? columns : [...columns, bare];
}
