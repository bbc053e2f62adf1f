import type { InputError } from '@statespace/core';
import { readGraph, type GraphFormat } from '@statespace/graph';

/** Each edge as `A>B 5`, or as `A=B 5` if it is two-way. */
export const edgesIn = (text: string, format?: GraphFormat) =>
  readGraph(text, format).edges.map((e) => `${e.from}${e.twoWay ? '=' : '>'}${e.to} ${e.cost}`);

/** The message and the line of the input error that the reading throws. Any other is thrown on. */
export function refusalOf(read: () => unknown) {
  try {
    read();
    return undefined;
  } catch (error) {
    const { name, message, line } = error as InputError;
    if (name !== 'InputError') throw error;
    return [message, line];
  }
}
