// The words of DOT: https://graphviz.org/doc/info/lang.html
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';

const GAP = /\s+|(?:#|\/\/).*|\/\*[^]*?\*\//y;
/** A number, a word, or both: Graphviz splits `1e3` or `2a` in two with a warning, which no one means. */
const NAME = /(?:-?(?:\d+\.?\d*|\.\d+)(?:e[+-]\d+)?)?(?:[\w$]|[^\0-\x7f\s])*/iy;
const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const SIGN = /->|--|[^]/y;

/** Steps through a text one token at a time. */
export class Tokens {
  /** Of the current token: `name`, `string`, `end`, a keyword in lower case, or a sign such as `->`. */
  kind = '';
  line = 1;
  /** What a name or a string says, without its quotes. */
  private value = '';
  private start = 0;
  private end = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  /** Passes the current token if it is of this kind. */
  accept(kind: string): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  expect(kind: string, advice?: string): void {
    if (!this.accept(kind)) throw this.fault(advice);
  }

  /** Where a keyword can only be meant as a name, as in `A -> Node`, it is taken for one. */
  get isAtName(): boolean {
    return /^(?:name|string|strict|graph|digraph|node|edge)$/.test(this.kind);
  }

  /** Passes a name, which may be strings joined by `+`. */
  name(): string {
    let name = this.value;
    if (!this.isAtName) throw this.fault();
    this.advance();
    while (this.accept('+')) {
      name += this.value;
      this.expect('string');
    }
    return name;
  }

  fault(
    advice = 'write an edge as A -> B [weight=2], with -- in a "graph", and quote a name that is no plain word or number',
  ): InputError {
    const [rest] = this.text.slice(this.start).split('\n', 1);
    return new InputError(
      this.kind === 'end'
        ? 'the DOT graph ends too soon; close each brace and bracket'
        : `the DOT graph cannot be read at ${cite(rest)}; ${advice}`,
      this.line,
    );
  }

  private advance(): void {
    while (this.match(GAP));
    for (; this.start < this.end; this.start++) if (this.text[this.start] === '\n') this.line++;
    const first = this.text[this.start];
    if (first === undefined) {
      this.kind = 'end';
    } else if (first === '"' || first === '<') {
      this.kind = 'string';
      this.value = first === '"' ? this.quoted() : this.html();
    } else {
      this.value = this.match(NAME);
      if (KEYWORD.test(this.value)) this.kind = this.value.toLowerCase();
      else this.kind = this.value ? 'name' : this.match(SIGN);
    }
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.end;
    const found = pattern.exec(this.text)?.[0] ?? '';
    this.end += found.length;
    return found;
  }

  /** A backslash escapes a quote or a line end. Before anything else it stays. */
  private quoted(): string {
    const { text } = this;
    for (let at = this.start + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) {
      if (text[at] !== '"') continue;
      this.end = at + 1;
      return text
        .slice(this.start + 1, at)
        .replace(/\\[^]/g, (pair) => (pair === '\\"' ? '"' : pair === '\\\n' ? '' : pair));
    }
    throw this.fault('close the quote');
  }

  private html(): string {
    const { text } = this;
    for (let at = this.start, open = 0; at < text.length; at++) {
      if (text[at] === '<') open++;
      if (text[at] !== '>' || --open > 0) continue;
      this.end = at + 1;
      return text.slice(this.start + 1, at);
    }
    throw this.fault('close the < with a >');
  }
}
