// From DOT to the nodes and edges that Graphviz makes of it; the tests compare the two.
// Graphviz itself cannot do this job: it starts only asynchronously, and `readGraph` is synchronous.
import { InputError } from '@statespace/core';
import { MOST_ITEMS, tooMany } from '../builder.js';
import { Tokens } from './tokens.js';

type Attributes = ReadonlyMap<string, string>;

export interface DotEdge {
  readonly tail: string;
  readonly head: string;
  readonly line: number;
  /** An empty value is the same as none. */
  attributes: Attributes;
}

/** The graph or a subgraph. One that is opened again by its name still has all of this. */
class Scope {
  readonly nodes = new Set<string>();
  readonly subgraphs = new Map<string, Scope>();
  readonly ownDefaults = new Map<string, string>();

  constructor(readonly parent?: Scope) {}

  add(node: string): void {
    this.nodes.add(node);
    this.parent?.add(node);
  }

  edgeDefaults(): Attributes {
    return new Map([...(this.parent?.edgeDefaults() ?? []), ...this.ownDefaults]);
  }
}

const DEEPEST = 100;

/** `addNode` is told of each mention of a node, and returns the name to use for it. */
export function parseDot(
  text: string,
  addNode: (name: string, line: number) => string,
): { isDirected: boolean; edges: DotEdge[] } {
  const tokens = new Tokens(text);
  const isStrict = tokens.accept('strict');
  const isDirected = tokens.accept('digraph');
  if (!isDirected) tokens.expect('graph');
  const edges: DotEdge[] = [];
  /** The edges that a later statement can name again: all in a strict graph, else those with a key. */
  const named = new Map<string, DotEdge>();
  /** Each node's place in the order of first mention. */
  const places = new Map<string, number>();

  function block(scope: Scope, depth: number): void {
    if (depth > DEEPEST) {
      const fault = `DOT may nest at most ${DEEPEST} braces; flatten its subgraphs`;
      throw new InputError(fault, tokens.line);
    }
    tokens.expect('{');
    while (!tokens.accept('}')) {
      statement(scope, depth);
      tokens.accept(';');
    }
  }

  function statement(scope: Scope, depth: number): void {
    const { kind, line } = tokens;
    const first = tokens.isAtName ? tokens.name() : undefined;
    if (tokens.kind === '[' && ['graph', 'node', 'edge'].includes(kind)) {
      for (const [name, value] of attributeLists()) {
        if (kind === 'edge' && name !== 'key') scope.ownDefaults.set(name, value);
      }
      return;
    }
    // As in `rankdir=LR`.
    if (first !== undefined && tokens.accept('=')) return void tokens.name();
    const stops = [first === undefined ? subgraph(scope, depth) : nodeList(first, scope, line)];
    while (tokens.accept(isDirected ? '->' : '--')) {
      const { isAtName, line } = tokens;
      stops.push(isAtName ? nodeList(tokens.name(), scope, line) : subgraph(scope, depth));
    }
    const own = attributeLists();
    if (stops.length === 1) return;
    const attributes = new Map([...scope.edgeDefaults(), ...own]);
    stops.map(nodesOf).reduce((tails, heads) => {
      if (edges.length + tails.length * heads.length > MOST_ITEMS) throw tooMany('edges', line);
      for (const tail of tails) {
        for (const head of heads) addEdge({ tail, head, line, attributes }, own);
      }
      return heads;
    });
  }

  function nodeList(first: string, scope: Scope, line: number): string[] {
    const nodes = [];
    for (let name = first; ; name = tokens.name()) {
      const node = addNode(name, line);
      if (!places.has(node)) places.set(node, places.size);
      scope.add(node);
      nodes.push(node);
      // A port, as in `A:n`, says only where the edge is drawn.
      while (tokens.accept(':')) tokens.name();
      if (!tokens.accept(',')) return nodes;
    }
  }

  function subgraph(parent: Scope, depth: number): Scope {
    const name = tokens.accept('subgraph') && tokens.isAtName ? tokens.name() : undefined;
    const scope = (name !== undefined && parent.subgraphs.get(name)) || new Scope(parent);
    if (name !== undefined) parent.subgraphs.set(name, scope);
    block(scope, depth + 1);
    return scope;
  }

  function nodesOf(stop: string[] | Scope): string[] {
    if (!(stop instanceof Scope)) return stop;
    return [...stop.nodes].sort((a, b) => places.get(a)! - places.get(b)!);
  }

  function attributeLists(): Attributes {
    const attributes = new Map<string, string>();
    while (tokens.accept('[')) {
      while (!tokens.accept(']')) {
        const name = tokens.name();
        tokens.expect('=');
        attributes.set(name, tokens.name());
        if (!tokens.accept(',')) tokens.accept(';');
      }
    }
    return attributes;
  }

  /** An edge that is named again takes the statement's `own` attributes, but not its defaults. */
  function addEdge(edge: DotEdge, own: Attributes): void {
    if (isStrict || own.has('key')) {
      const ends = isDirected ? [edge.tail, edge.head] : [edge.tail, edge.head].sort();
      const name = [...ends, isStrict ? '' : own.get('key')].join('\n');
      const known = named.get(name);
      if (known) return void (known.attributes = new Map([...known.attributes, ...own]));
      named.set(name, edge);
    }
    edges.push(edge);
  }

  if (tokens.isAtName) tokens.name();
  block(new Scope(), 1);
  tokens.accept(';');
  tokens.expect('end', 'remove what follows the graph');
  return { isDirected, edges };
}
