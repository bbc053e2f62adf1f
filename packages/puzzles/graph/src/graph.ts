import { InputError, unknownName } from '@statespace/core';
import { cite } from '@statespace/text/reading';

/** A link between two nodes. */
export interface GraphEdge {
  /** The node that it leaves. */
  readonly from: string;
  /** The node that it enters. */
  readonly to: string;
  /** What following it costs: finite, and 0 or more. */
  readonly cost: number;
  /** Whether it can be followed backwards too, at the same cost. */
  readonly twoWay: boolean;
}

/** A weighted graph, as its text gives it. */
export interface Graph {
  /** The name of every node, in order of first mention. */
  readonly nodes: readonly string[];
  /** The edges, in the order written, which is the order in which engines try them. */
  readonly edges: readonly GraphEdge[];
  /** Where the search starts, if the text says. */
  readonly start?: string;
  /** Where it may end, if the text says. */
  readonly goals?: readonly string[];
  /** Estimates of the cost from a node to the nearest of `goals`. */
  readonly estimates?: ReadonlyMap<string, number>;
}

export const madeTwoWay = (edges: readonly GraphEdge[]): GraphEdge[] =>
  edges.map((edge) => ({ ...edge, twoWay: true }));

/** A name in the one spelling that all who look alike share: composed accents, single spaces. */
export const tidyName = (typed: string): string =>
  /^[!-~]*$/.test(typed)
    ? typed
    : typed
        .replace(/[\u200b\u2060\ufeff]/g, '')
        .replace(/\s+/g, ' ')
        .trim()
        .normalize('NFC');

/** Comparing a name with more than this many would keep the user waiting for an error. */
const MOST_COMPARED = 10_000;

export function unknownNode(name: string, nodes: Iterable<string>, role: string, line?: number) {
  const choices = [...nodes].slice(0, MOST_COMPARED);
  const { message } = unknownName('node', cite(name).slice(1, -1), choices);
  return new InputError(`${role}: ${message}`, line);
}
