// Names and edges in graph text.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import { tidyName, type GraphEdge } from './graph.js';
import { QUOTED, type MarkedText } from './marked-text.js';
import { costFrom } from './numbers.js';

const RESERVED = /[":=<>↔←#,;]|^-|-$|\s-|-\s/;

/** Arrows go first, then dashes with space round them, so that a name may hold a hyphen. */
const LINKS = [/<-{0,2}>|↔|-{0,2}>/g, /(?<=\s)--?(?=\s)/g, /--/g, /-/g];

export function readName({ text, marks }: MarkedText, line: number): string {
  const isQuoted = /^"[^]*"$/.test(text) && marks === QUOTED.repeat(marks.length);
  const sign = isQuoted ? undefined : marks.includes(QUOTED) ? '"' : RESERVED.exec(marks)?.[0];
  if (sign !== undefined) {
    throw new InputError(
      `${cite(text)} is not a name, because of its ${sign.trim()}; ` +
        'write an edge as A - B: 5 or A -> B: 5, and put an unusual name in double quotes',
      line,
    );
  }
  const name = tidyName(isQuoted ? text.slice(1, -1).replaceAll('""', '"') : text);
  if (name === '') throw new InputError('a name is missing', line);
  return name;
}

/** A name as `readName` reads it back. */
export const writeName = (name: string): string =>
  /^[\p{L}\d_]+( [\p{L}_]+)*$/u.test(name) && !/^(start|goals?|nodes?|version)\b/i.test(name)
    ? name
    : `"${name.replaceAll('"', '""')}"`;

export function readEdge(edge: MarkedText, line: number): GraphEdge {
  const colon = edge.marks.indexOf(':');
  const ends = colon < 0 ? edge : edge.cut(0, colon);
  const link = linkIn(ends, edge.text, line);
  const target = ends.cut(link.index + link[0].length);
  const from = readName(ends.cut(0, link.index), line);
  const to = readName(target, line);
  if (colon < 0 && /(\s[\d.]+|[([]\s*[\d.]+\s*[)\]])$/.test(target.marks)) {
    throw new InputError(
      `${cite(edge.text)} ends in a number; write a cost after a colon, as in A - B: 5, ` +
        'or put the name in double quotes',
      line,
    );
  }
  const cost = colon < 0 ? 1 : costFrom(edge.cut(colon + 1).text, 'point', line);
  return { from, to, cost, twoWay: link[0].startsWith('<') || !link[0].endsWith('>') };
}

function linkIn(ends: MarkedText, edge: string, line: number): RegExpExecArray {
  for (const pattern of LINKS) {
    const [link, another] = ends.marks.matchAll(pattern);
    if (link && !another) return link;
    if (another) {
      throw new InputError(
        `${cite(edge)} has more than one link; write one edge a line, ` +
          'with spaces round the link if a name holds a hyphen',
        line,
      );
    }
  }
  throw new InputError(
    `${cite(edge)} is not part of a graph; write A - B: 5 (two-way), A -> B: 5 (one-way), ` +
      'start: A, goal: B, h(A) = 3, or a # comment',
    line,
  );
}
