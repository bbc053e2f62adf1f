import { InputError } from '@statespace/core';
import { cite, linesOf, type ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from './builder.js';
import { readEdge, readName } from './edge-text.js';
import { EstimateList } from './estimate-list.js';
import { unknownNode } from './graph.js';
import { MarkedText } from './marked-text.js';

export const VERSION = 1;

const VERSION_LINE = /^version[\s:=]+(\d[\d.]*)$/i;
const KEYWORD = /^(start|goal|node)s?\s*[:=]/i;
const ESTIMATE = /^(h\s*\()(.*)\)\s*[:=]([^:=]*)$/i;
/** A list takes all the commas after it. */
const LIST = /(?<=^|,)\s*(goal|node)s?\s*[:=]/i;
/** A statement with no space in it, several of which may share a line: `S>A:5 A>G:2 h(A)=1`. */
const COMPACT = /^([^-<>↔]+(<-{0,2}>|↔|-{0,2}>|--?)[^-<>↔]+|h\(.+\)[:=].+|(start|goal)[:=].+)$/i;

/** Whether a line begins as only graph text does. */
export const startsWithKeyword = ({ marks }: MarkedText): boolean =>
  KEYWORD.test(marks) || /^(h\s*\(|version[\s:=]+\d)/i.test(marks);

export function readText(text: string, builder: GraphBuilder, report: ReadReport): Reading {
  const reader = new TextReader(builder);
  for (const each of linesOf(text)) {
    const { content, line } = each;
    if (content.trimStart().startsWith('#')) report.comment(each);
    for (const part of MarkedText.ofLine(content).split(/;/g)) {
      for (const statement of statementsIn(part, line)) reader.read(statement, line);
      report.use(line);
    }
  }
  return reader.finish();
}

function statementsIn(part: MarkedText, line: number): MarkedText[] {
  const listAt = LIST.exec(part.marks)?.index ?? part.marks.length;
  const rest = part.cut(0, listAt);
  const decimalComma = /[:=]\s*\d+,\d+\s*(,|$)/.exec(rest.marks);
  if (decimalComma) {
    const number = /\d+,\d+/.exec(decimalComma[0])![0];
    throw new InputError(`write ${cite(number)} with a decimal point and no commas`, line);
  }
  const statements = rest.split(/,/g).flatMap((piece) => {
    const words = piece.split(/\s+/g);
    return words.every(({ marks }) => COMPACT.test(marks)) ? words : piece;
  });
  return listAt < part.marks.length ? [...statements, part.cut(listAt)] : statements;
}

class TextReader {
  private readonly goals = new Set<string>();
  private readonly estimates = new EstimateList();
  private start: string | undefined;
  /** Names that must turn out to be nodes, since a slip in one would otherwise pass unseen. */
  private readonly mentions: { name: string; role: string; line: number }[] = [];

  constructor(private readonly builder: GraphBuilder) {}

  read(statement: MarkedText, line: number): void {
    const { marks } = statement;
    const version = VERSION_LINE.exec(marks);
    if (version) return checkVersion(version[1], line);
    const keyword = KEYWORD.exec(marks);
    if (keyword) {
      return this.readNames(keyword[1].toLowerCase(), statement.cut(keyword[0].length), line);
    }
    const estimate = ESTIMATE.exec(marks);
    if (!estimate) return this.builder.addEdge(readEdge(statement, line), line);
    const [, opening, name, value] = estimate;
    this.readEstimate(
      readName(statement.cut(opening.length, opening.length + name.length), line),
      statement.cut(marks.length - value.length).text,
      line,
    );
  }

  private readNames(role: string, list: MarkedText, line: number): void {
    const names = list.split(/,/g).map((name) => readName(name, line));
    if (names.length === 0) throw new InputError(`"${role}:" needs a name after it`, line);
    for (const name of names) {
      if (role === 'node') this.builder.addNode(name, line);
      else this.mentions.push({ name, role, line });
      if (role === 'goal') this.goals.add(name);
      if (role === 'start' && (this.start ??= name) !== name) {
        throw new InputError(`the start is already ${cite(this.start)}; give only one`, line);
      }
    }
  }

  private readEstimate(name: string, typed: string, line: number): void {
    this.estimates.add(name, typed, line);
    this.mentions.push({ name, role: 'estimate', line });
  }

  finish(): Reading {
    const { nodes } = this.builder;
    if (nodes.size === 0) throw new InputError('the graph has no edges; write one as A - B: 5');
    for (const { name, role, line } of this.mentions) {
      if (!nodes.has(name)) throw unknownNode(name, nodes.keys(), role, line);
    }
    const { start, goals } = this.builder.endsByConvention();
    return {
      how: 'graph text',
      start: this.start ?? start,
      goals: this.goals.size > 0 ? [...this.goals] : goals,
      estimates: this.estimates.byName,
    };
  }
}

function checkVersion(version: string, line: number): void {
  if (Number(version) === VERSION) return;
  const advice = Number(version) > VERSION ? 'update statespace' : `write version ${VERSION}`;
  throw new InputError(
    `this graph is in version ${version.slice(0, 20)} of the format, ` +
      `and this release reads version ${VERSION}; ${advice}`,
    line,
  );
}
