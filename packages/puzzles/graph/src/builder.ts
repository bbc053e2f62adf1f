import { InputError } from '@statespace/core';
import { count } from '@statespace/text';
import { cite } from '@statespace/text/reading';
import type { Graph, GraphEdge } from './graph.js';

/** The most lines, nodes or edges. */
export const MOST = 2 ** 22;
const LONGEST_NAME = 200;

export const tooMany = (what: string, line: number): InputError =>
  new InputError(`a graph may have at most ${count(MOST)} ${what}`, line);

/** What a reader made of a text: the words are for the line that says how it was read. */
export interface Reading extends Pick<Graph, 'start' | 'goals' | 'estimates'> {
  readonly how: string;
  readonly details?: (string | false)[];
}

/** `Arad`, `ARAD` and `Arad.` are most likely one node, whereas `a` and `A` are often two. */
export function likeness(name: string): string {
  const plain = name.normalize('NFKC').replace(/\.$/, '');
  return plain.length < 3 ? plain : plain.toLowerCase();
}

/** Spreadsheets also turn `2` into `2.0` or `02` into `2` in one column, and curl an apostrophe in one cell. */
export const likenessInTable = (name: string): string =>
  likeness(name.replace(/[‘’ʼ´`]/g, "'").replace(/^(?:\+|(-))?0*(\d+)(?:\.0+)?$/, '$1$2'));

/** Gathers nodes and edges for every reader, and holds all to the same limits. */
export class GraphBuilder {
  /** Each name maps to itself, so that the edges of a node share one string. */
  readonly nodes = new Map<string, string>();
  readonly edges: GraphEdge[] = [];
  /** Only the names that differ from their likeness; the others are found among `nodes`. */
  private readonly byLikeness = new Map<string, string>();

  /** Two names of one likeness are refused as a slip. */
  constructor(private readonly likenessOf?: (name: string) => string) {}

  addNode(name: string, line: number): string {
    const known = this.nodes.get(name);
    if (known !== undefined) return known;
    if (name === '') throw new InputError('a name is missing', line);
    if (name.length > LONGEST_NAME) {
      throw new InputError(`the name ${cite(name)} is over ${LONGEST_NAME} characters long`, line);
    }
    if (/\p{Cc}/u.test(name)) {
      throw new InputError(`the name ${cite(name)} holds a control character; remove it`, line);
    }
    if (this.likenessOf) this.checkIsNoSlip(name, this.likenessOf, line);
    if (this.nodes.set(name, name).size > MOST) throw tooMany('nodes', line);
    return name;
  }

  private checkIsNoSlip(name: string, likenessOf: (name: string) => string, line: number): void {
    const like = likenessOf(name);
    const other = this.byLikeness.get(like) ?? (like === name ? undefined : this.nodes.get(like));
    if (other !== undefined && likenessOf(other) === like) {
      throw new InputError(
        `${cite(name)} looks like ${cite(other)}; spell them alike if they are one node`,
        line,
        { remedies: [{ option: 'exactNames', note: 'if they are two' }] },
      );
    }
    if (like !== name) this.byLikeness.set(like, name);
  }

  addEdge({ from, to, cost, twoWay }: GraphEdge, line: number): void {
    const edge = { from: this.addNode(from, line), to: this.addNode(to, line), cost, twoWay };
    if (this.edges.push(edge) > MOST) throw tooMany('edges', line);
  }

  /** Courses search from `S` to `G`. */
  endsByConvention(): Pick<Graph, 'start' | 'goals'> {
    return { start: this.nodes.get('S'), goals: this.nodes.has('G') ? ['G'] : undefined };
  }
}
