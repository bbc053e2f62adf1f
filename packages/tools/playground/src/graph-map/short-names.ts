const MOST_LETTERS = 20;

/** Keeps the first `head` letters of a long name, and as many of the last as then fit. */
function cut(name: string, head: number): string {
  const letters = [...name];
  if (letters.length <= MOST_LETTERS) return name;
  letters.splice(head, letters.length - MOST_LETTERS + 1, '…');
  return letters.join('');
}

/** A different label for each name. A long one loses its end, or else its middle, or else nothing. */
export function shortNames(names: readonly string[]): Map<string, string> {
  const ways = [MOST_LETTERS - 1, MOST_LETTERS / 4].map((head) => names.map((it) => cut(it, head)));
  const labelAt = (at: number) =>
    ways.find((labels) => labels.indexOf(labels[at]) === labels.lastIndexOf(labels[at]))?.[at];
  return new Map(names.map((name, at) => [name, labelAt(at) ?? name]));
}
