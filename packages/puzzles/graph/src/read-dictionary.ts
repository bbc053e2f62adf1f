import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { abridged, cite, linesOf, type ReadReport } from '@statespace/text/reading';
import type { GraphBuilder, Reading } from './builder.js';
import { tidyName } from './graph.js';
import { dictionariesFrom, type Dictionary, type Literal } from './literal.js';
import { costFrom } from './numbers.js';
import { estimatesIn, holdsOnlyNumbers } from './read-estimates.js';
import { COST } from './table/headings.js';

type Neighbour = readonly [name: Literal, cost?: Literal];

/** Reads a dictionary from each node to its neighbours, and one of estimates before or after it. */
export function readDictionary(
  text: string,
  from: number,
  builder: GraphBuilder,
  report: ReadReport,
): Reading {
  const dictionaries = dictionariesFrom(text, from);
  const literal = dictionaries.find((each) => !holdsOnlyNumbers(each)) ?? dictionaries[0];
  refuseListOfEdges(literal.entries);
  const numberPairs = literal.entries.flatMap(([, value]) => itemsOf(value).filter(isNumberPair));
  refuseCostsFirst(numberPairs, new Set(literal.entries.map(([key]) => nameOf(key))));
  const keys = new Set<string>();
  const unused = new Set<string>();
  const costless: Literal[] = [];

  /** networkx writes a cost as `{'weight': 2}`, and none as `{}`. */
  function costOf(name: Literal, cost?: Literal): number {
    if (cost === undefined) {
      costless.push(name);
      return 1;
    }
    if (cost.kind === 'list') throw misfit(cost, 'a cost');
    if (cost.kind !== 'dictionary') return costFrom(cost.value, 'point', cost.line);
    const entry = cost.entries.find(([key]) => COST.test(nameOf(key)));
    if (!entry && cost.entries.length > 0) throw misfit(cost, 'a cost');
    for (const [key] of cost.entries) if (key !== entry?.[0]) unused.add(nameOf(key));
    return costOf(name, entry?.[1]);
  }

  for (const [key, value] of literal.entries) {
    const node = builder.addNode(nameOf(key), key.line);
    if (keys.has(node))
      throw new InputError(`${cite(node)} has a second entry; merge the two`, key.line);
    keys.add(node);
    for (const [name, cost] of neighboursIn(value)) {
      builder.addEdge(
        { from: node, to: nameOf(name), cost: costOf(name, cost), twoWay: false },
        name.line,
      );
    }
  }
  const hasCosts = costless.length < builder.edges.length;
  for (const name of hasCosts ? costless : []) {
    report.note(`the edge to ${cite(nameOf(name))} has no cost, so it costs 1`, name.line);
  }
  report.use(literal.line, literal.lastLine);
  const estimates = estimatesAmong(dictionaries.filter(holdsOnlyNumbers), builder, report);
  for (const line of linesOf(text, Infinity))
    if (/^\s*(#|\/\/)/.test(line.content)) report.comment(line);
  return {
    how: 'a dictionary of neighbours',
    details: [
      numberPairs.length > 0 &&
        `in a pair such as ${cite(numberPairs[0].source)}, the first number is the neighbour`,
      !hasCosts && 'each edge costs 1',
      unused.size > 0 && `not used: ${abridged([...unused].map(cite))}`,
      estimates !== undefined && counted(estimates.size, 'estimate'),
    ],
    ...(estimates && { estimates }),
    ...builder.endsByConvention(),
  };
}

/** One that names no node is about something else. Of several, nothing says which is meant. */
function estimatesAmong(ofNumbers: Dictionary[], { nodes }: GraphBuilder, report: ReadReport) {
  const candidates = ofNumbers.filter(({ entries }) =>
    entries.some(([key]) => nodes.has(nameOf(key))),
  );
  if (candidates.length === 1) return estimatesIn(candidates[0], new Set(nodes.keys()), report);
  if (candidates.length > 1) {
    report.note(
      'several dictionaries could be the estimates, so none is used',
      candidates[1].line,
      {
        remedies: [{ option: 'estimates', value: 'FILE', note: 'with one of them' }],
      },
    );
  }
  return undefined;
}

const itemsOf = (literal: Literal): Literal[] => (literal.kind === 'list' ? literal.items : []);

const kindsIn = (literal: Literal): string =>
  itemsOf(literal)
    .map(({ kind }) => kind)
    .join();

const isNumberPair = (literal: Literal): boolean => kindsIn(literal) === 'number,number';

/** `{"edges": [[1, 2]]}` is no node called "edges", and does not say whether its edges are two-way. */
function refuseListOfEdges(entries: [Literal, Literal][]): void {
  const isEdge = (item: Literal) =>
    !('value' in item) && !['text,number', 'number,text'].includes(kindsIn(item));
  for (const [key, value] of entries) {
    if (!/^(edges?|links|arcs|edge_?list)$/i.test(nameOf(key)) || !itemsOf(value).some(isEdge))
      continue;
    throw new InputError(
      `${cite(nameOf(key))} is a list of edges, not a node; write each edge as a row of from,to,cost, or give each node its neighbours, as in {"A": {"B": 2}}`,
      key.line,
    );
  }
}

/** Two numbers are a neighbour and then a cost, unless the keys fit the other order better. */
function refuseCostsFirst(pairs: Literal[], keys: Set<string>): void {
  const [firsts, seconds] = [0, 1].map((at) => [
    ...new Set(pairs.map((pair) => nameOf(itemsOf(pair)[at]))),
  ]);
  const isKey = (name: string) => keys.has(name);
  const stray = pairs.find((pair) => !isKey(nameOf(itemsOf(pair)[0])));
  if (!stray || !seconds.every(isKey) || seconds.length <= firsts.filter(isKey).length) return;
  const [first, second] = itemsOf(stray).map(nameOf);
  throw new InputError(
    `${cite(stray.source)} seems to have its cost first, since ${second} has an entry and ${first} has none; put each neighbour before its cost, or add the entry ${first}: []`,
    stray.line,
  );
}

function neighboursIn(value: Literal): Neighbour[] {
  if (value.kind === 'dictionary') return value.entries;
  // `{'A': 3}` is more likely an estimate than an edge, and Python takes `'BC'` for two neighbours.
  if (value.kind !== 'list') {
    if (value.kind === 'text' && value.value.length === 1) return [[value]];
    throw misfit(value, 'a list of neighbours');
  }
  const kinds = new Set(value.items.map(({ kind }) => kind));
  if (kinds.has('text') && kinds.has('number')) throw misfit(value, 'a list of names, or of pairs');
  return value.items.map((item) => {
    if (item.kind !== 'list') return [item];
    const [first, second] = item.items;
    if (item.items.length !== 2) throw misfit(item, 'a pair of a name and a cost');
    return first.kind === 'number' && second.kind === 'text' ? [second, first] : [first, second];
  });
}

function nameOf(literal: Literal): string {
  if ('value' in literal) return tidyName(literal.value);
  throw misfit(literal, 'a name');
}

const misfit = ({ source, line }: Literal, wanted: string) =>
  new InputError(
    `${cite(source)} is not ${wanted}; write {"A": {"B": 2}}, {"A": ["B"]} or {"A": [["B", 2]]}`,
    line,
  );
