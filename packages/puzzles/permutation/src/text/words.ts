/** What parts the pieces or moves on a line, as people type them and as JSON and CSV do. */
const SEPARATORS = /[\s,;/|[\]"“”，、]+/;

/** The words may stand in one pair of brackets. */
export const wordsOf = (text: string): string[] =>
  text
    .trim()
    .replace(/^\((.*)\)$/, '$1')
    .split(SEPARATORS)
    .filter(Boolean);

/** Whether a name would be read back from a line as it is. */
export const isWord = (name: string): boolean => wordsOf(name)[0] === name && !/[:#]/.test(name);
