import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { abridged, cite, type ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from '../builder.js';
import { tidyName } from '../graph.js';
import { costFrom, isNumber } from '../numbers.js';
import { parseDot, type DotEdge } from './parse.js';

/** Where a cost is looked for, in this order. A label counts only if it is a number. */
const COSTS = ['cost', 'weight', 'label', 'len'];

/** Such an edge is there only to steer the layout. */
const isInvisible = ({ attributes }: DotEdge): boolean =>
  /\binvis(ible)?\b/.test(attributes.get('style') ?? '');

/** Reads Graphviz's language. All of the text must parse, so every line is used. */
export function readDot(text: string, builder: GraphBuilder, report: ReadReport): Reading {
  const { isDirected, edges } = parseDot(text, (name, line) =>
    builder.addNode(tidyName(name), line),
  );
  const costsFrom = new Set<string>();
  const unused = new Set<string>();
  const costless: number[] = [];

  function costOf({ attributes, line }: DotEdge): number {
    const label = attributes.get('label') ?? '';
    const key = COSTS.find((key) => (key === 'label' ? isNumber(label) : attributes.get(key)));
    for (const other of attributes.keys()) if (other !== key && other !== 'dir') unused.add(other);
    if (key === undefined) {
      if (/\d/.test(label))
        report.note(`the label ${cite(label)} is no number, so the edge costs 1`, line);
      else costless.push(line);
      return 1;
    }
    costsFrom.add(key);
    const cost = costFrom(attributes.get(key)!, 'point', line);
    if (isNumber(label) && Number(label) !== cost) {
      report.note(`took the ${key} ${cost} for the cost, and not the label ${cite(label)}`, line);
    }
    return cost;
  }

  const visible = edges.filter((edge) => !isInvisible(edge));
  for (const edge of visible) {
    const { tail, head, attributes, line } = edge;
    const dir = attributes.get('dir') || (isDirected ? 'forward' : 'none');
    if (!/^(forward|back|both|none)$/.test(dir)) {
      throw new InputError(`dir is forward, back, both or none, not ${cite(dir)}`, line);
    }
    const [from, to] = dir === 'back' ? [head, tail] : [tail, head];
    const twoWay = dir === 'both' || dir === 'none';
    builder.addEdge({ from, to, cost: costOf(edge), twoWay }, line);
  }
  if (costsFrom.size > 0)
    for (const line of costless) report.note('the edge has no cost, so it costs 1', line);
  report.use(1, text.split('\n').length);
  const invisible = edges.length - visible.length;
  return {
    how: 'DOT',
    details: [
      costsFrom.size > 0 ? `costs from ${[...costsFrom].join(' and ')}` : 'each edge costs 1',
      invisible > 0 && `left out ${counted(invisible, 'invisible edge')}`,
      unused.size > 0 && `not used: ${abridged([...unused].map(cite))}`,
    ],
    ...builder.endsByConvention(),
  };
}
