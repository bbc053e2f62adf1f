/** What parts the pieces or moves on a line, as people type them and as JSON and CSV do. */
export const SEPARATORS = '\\s,;/|"“”，、';
const BETWEEN_WORDS = new RegExp(`[${SEPARATORS}[\\]]+`);

/** Puts the items of a list that Python printed in double quotes, so that `'` is left to mean a prime. */
export const requoted = (text: string): string =>
  text.replace(/([[(,]\s?)'([^'",]+)'(?=\s?[,\])])/g, '$1"$2"');

/** The words may stand in one pair of brackets. */
export const wordsOf = (text: string): string[] =>
  requoted(text)
    .trim()
    .replace(/^\((.*)\)$/, '$1')
    .split(BETWEEN_WORDS)
    .filter(Boolean);

/** Whether it looks like a word of a language, as a mistyped move such as `Ri` or `RUQ` does not. */
export const isProse = (word: string): boolean => /\p{L}\p{Ll}{3}|\p{Lo}{2}/u.test(word);

/** Whether a name would be read back from a line as it is. */
export const isWord = (name: string): boolean => wordsOf(name)[0] === name && !/[:#]/.test(name);

/** A line's data, and the comment after `#` or `//` if there is one. */
export function splitComment(line: string): [data: string, comment?: string] {
  const mark = /#|\/\//.exec(line);
  return mark ? [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)] : [line];
}
