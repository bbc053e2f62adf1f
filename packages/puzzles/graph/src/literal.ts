// Python's literals as data. JSON's are among them, and nothing is evaluated.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';

/** Unlike an object, a dictionary here keeps the order of numbered keys, and a key that is repeated. */
export type Literal = { readonly line: number; readonly source: string } & (
  | { readonly kind: 'text' | 'number'; readonly value: string }
  | { readonly kind: 'list'; readonly items: Literal[] }
  | { readonly kind: 'dictionary'; readonly entries: [key: Literal, value: Literal][] }
);

/** A dictionary that stands alone or is assigned to a name. */
export type Dictionary = Extract<Literal, { kind: 'dictionary' }> & { readonly lastLine: number };

const INFINITY = /^(float\(\s*['"]\+?inf(inity)?['"]\s*\)|((math|np|numpy)\.)?inf|Infinity)$/i;
const PUNCTUATION = /^([{}[\](),]|Comment)$/;
const DEEPEST = 10;

/**
 * The dictionary that begins at `from`, and after it each other one that holds only data and is not
 * inside a function or a block. The whole text must be sound Python.
 */
export function dictionariesFrom(whole: string, from: number): Dictionary[] {
  const text = whole.slice(from);
  // Places are asked for in rising order, so lines are counted once.
  let [line, lineEnd] = [1, whole.indexOf('\n')];
  function lineAt(place: number): number {
    for (; lineEnd >= 0 && lineEnd < from + place; line++)
      lineEnd = whole.indexOf('\n', lineEnd + 1);
    return line;
  }
  const refusal = (place: number, advice: string) => {
    const rest = text
      .slice(place, place + 100)
      .trim()
      .split('\n')[0];
    const fault = rest ? `cannot be read at ${cite(rest)}` : 'ends too soon';
    return new InputError(`the dictionary ${fault}; ${advice}`, lineAt(place));
  };

  function partsOf(node: SyntaxNode): SyntaxNode[] {
    const parts = [];
    for (let part = node.firstChild; part; part = part.nextSibling) {
      if (!PUNCTUATION.test(part.name)) parts.push(part);
    }
    return parts;
  }

  function read(node: SyntaxNode, depth: number): Literal {
    const source = text.slice(node.from, node.to);
    const place = { line: lineAt(node.from), source };
    const inner = (part: SyntaxNode) => read(part, depth + 1);
    const unfit = () => refusal(node.from, 'write only names, numbers, lists and dictionaries');
    if (depth > DEEPEST) throw unfit();
    if (/^(None|null)$/.test(source)) return { ...place, kind: 'list', items: [] };
    if (node.prevSibling?.name === ':' && INFINITY.test(source))
      return { ...place, kind: 'number', value: 'inf' };
    switch (node.name) {
      case 'String':
      case 'VariableName': {
        const value = node.name === 'String' ? unquoted(source) : source;
        if (value === undefined) throw unfit();
        return { ...place, kind: 'text', value };
      }
      case 'Number':
      case 'UnaryExpression':
        return { ...place, kind: 'number', value: source };
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return { ...place, kind: 'list', items: partsOf(node).map(inner) };
      case 'ParenthesizedExpression':
        return inner(partsOf(node)[0]);
      case 'CallExpression': {
        const [argument, another] = partsOf(node.lastChild!);
        if (!/^(frozen)?set\(/.test(source) || another) throw unfit();
        return argument ? inner(argument) : { ...place, kind: 'list', items: [] };
      }
      case 'DictionaryExpression': {
        const parts = partsOf(node);
        const entries: [Literal, Literal][] = [];
        for (let at = 0; at < parts.length; at += 3) {
          if (parts[at + 1]?.name !== ':') throw unfit();
          entries.push([inner(parts[at]), inner(parts[at + 2])]);
        }
        return { ...place, kind: 'dictionary', entries };
      }
    }
    throw unfit();
  }

  const tree = parser.parse(text);
  tree.iterate({
    enter(node) {
      if (node.type.isError) throw refusal(node.from, 'look for a missing comma, quote or bracket');
    },
  });
  const top = tree.resolve(0, 1).parent!;
  if (!/^[ \t;]*(#.*)?(\n|$)/.test(text.slice(top.to)))
    throw refusal(top.to, 'remove what follows it');
  function dictionaryAt(node: SyntaxNode): Dictionary {
    const literal = read(node, 0);
    if (literal.kind !== 'dictionary') throw refusal(node.from, 'give each name a value');
    return { ...literal, lastLine: lineAt(node.to) };
  }

  const dictionaries = [dictionaryAt(top)];
  for (let statement = tree.topNode.firstChild; statement; statement = statement.nextSibling) {
    const value = statement.lastChild;
    if (value?.name !== 'DictionaryExpression' || value.from < top.to) continue;
    if (!/^(Assign|Expression)Statement$/.test(statement.name)) continue;
    try {
      dictionaries.push(dictionaryAt(value));
    } catch (error) {
      // It holds code, so its lines are reported as skipped, like the rest of the program.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return dictionaries;
}

function unquoted(source: string): string | undefined {
  const [, , body] = /^u?(['"])([^]*)\1$/.exec(source) ?? [];
  if (body === undefined || !body.includes('\\')) return body;
  const IN_JSON: Record<string, string> = { "\\'": "'", '"': '\\"', '\\x': '\\u00' };
  try {
    return JSON.parse(`"${body.replace(/\\.|"/g, (found) => IN_JSON[found] ?? found)}"`) as string;
  } catch {
    return undefined;
  }
}
