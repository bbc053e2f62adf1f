/** Stands for each character between quotes, and for the quotes. */
export const QUOTED = '\u0001';

const LOOK_ALIKES: Readonly<Record<string, string>> = { '–': '-', '—': '-', '→': '>', '、': ',' };

/**
 * A piece of graph text beside its `marks`: the same piece with quoted names masked, and with dashes,
 * arrows and full-width signs in ASCII. Syntax is found in the marks; names are cut from the text.
 *
 * Invariant: `marks` is as long as `text`.
 */
export class MarkedText {
  private constructor(
    readonly text: string,
    readonly marks: string,
  ) {}

  /** A line, without its comment. */
  static ofLine(line: string): MarkedText {
    if (line.trimStart().startsWith('#')) return new MarkedText('', '');
    const marks = line
      .replace(/"[^"]*"|\s#(?=\s|$)[^]*/g, (found) =>
        found[0] === '"' ? QUOTED.repeat(found.length) : '',
      )
      .replace(/[–—→、！＃-～]/g, (sign) => LOOK_ALIKES[sign] ?? sign.normalize('NFKC'));
    return new MarkedText(line, marks).cut(0, marks.length);
  }

  /** The piece between two places, without the space around it. */
  cut(from: number, to = this.marks.length): MarkedText {
    const piece = this.marks.slice(from, to);
    const marks = piece.trim();
    const start = from + piece.length - piece.trimStart().length;
    return new MarkedText(this.text.slice(start, start + marks.length), marks);
  }

  /** The pieces between separators, other than the empty ones. The pattern must be global. */
  split(separator: RegExp): MarkedText[] {
    const pieces: MarkedText[] = [];
    let from = 0;
    for (const { index, 0: found } of this.marks.matchAll(separator)) {
      pieces.push(this.cut(from, index));
      from = index + found.length;
    }
    pieces.push(this.cut(from));
    return pieces.filter(({ marks }) => marks !== '');
  }
}
