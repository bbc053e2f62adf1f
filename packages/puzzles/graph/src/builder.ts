import { InputError } from '@statespace/core';
import { count } from '@statespace/text';
import { cite } from '@statespace/text/reading';
import type { Graph, GraphEdge } from './graph.js';

/** The most lines, nodes or edges. */
export const MOST_ITEMS = 2 ** 22;
const LONGEST_NAME = 200;

export const tooMany = (what: string, line: number): InputError =>
  new InputError(`a graph may have at most ${count(MOST_ITEMS)} ${what}`, line);

/** What a reader made of a text: the words are for the line that says how it was read. */
export interface Reading extends Pick<Graph, 'start' | 'goals' | 'estimates'> {
  readonly how: string;
  readonly details?: (string | false)[];
}

/** A name as it is compared. `Arad`, `ARAD` and `Arad.` are most likely one node, whereas `a` and `A` are often two. */
export function normalName(name: string): string {
  const plain = name.normalize('NFKC').replace(/\.$/, '');
  return plain.length < 3 ? plain : plain.toLowerCase();
}

/** Spreadsheets also turn `2` into `2.0` or `02` into `2` in one column, and curl an apostrophe in one cell. */
export const normalNameInTable = (name: string): string =>
  normalName(name.replace(/[‘’ʼ´`]/g, "'").replace(/^(?:\+|(-))?0*(\d+)(?:\.0+)?$/, '$1$2'));

/** Gathers nodes and edges for every reader, and holds all to the same limits. */
export class GraphBuilder {
  /** Each name maps to itself, so that the edges of a node share one string. */
  readonly nodes = new Map<string, string>();
  readonly edges: GraphEdge[] = [];
  /** Only the names that differ from their normal form; the others are found among `nodes`. */
  private readonly byNormalName = new Map<string, string>();

  /** Two names that `normalise` makes equal are refused as a likely typing mistake. */
  constructor(private readonly normalise?: (name: string) => string) {}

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
    if (this.normalise) this.checkIsNoSlip(name, this.normalise, line);
    if (this.nodes.set(name, name).size > MOST_ITEMS) throw tooMany('nodes', line);
    return name;
  }

  private checkIsNoSlip(name: string, normalise: (name: string) => string, line: number): void {
    const normal = normalise(name);
    const other =
      this.byNormalName.get(normal) ?? (normal === name ? undefined : this.nodes.get(normal));
    if (other !== undefined && normalise(other) === normal) {
      throw new InputError(
        `${cite(name)} looks like ${cite(other)}; spell them alike if they are one node`,
        line,
        { remedies: [{ option: 'exactNames', note: 'if they are two' }] },
      );
    }
    if (normal !== name) this.byNormalName.set(normal, name);
  }

  addEdge({ from, to, cost, twoWay }: GraphEdge, line: number): void {
    const edge = { from: this.addNode(from, line), to: this.addNode(to, line), cost, twoWay };
    if (this.edges.push(edge) > MOST_ITEMS) throw tooMany('edges', line);
  }

  /** Courses search from `S` to `G`. */
  endsByConvention(): Pick<Graph, 'start' | 'goals'> {
    return { start: this.nodes.get('S'), goals: this.nodes.has('G') ? ['G'] : undefined };
  }
}
