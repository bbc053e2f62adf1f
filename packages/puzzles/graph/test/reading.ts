import { readGraph, type GraphFormat } from '@statespace/graph';

/** Each edge as `A>B 5`, or as `A=B 5` if it is two-way. */
export const edgesIn = (text: string, format?: GraphFormat) =>
  readGraph(text, format).edges.map((e) => `${e.from}${e.twoWay ? '=' : '>'}${e.to} ${e.cost}`);
