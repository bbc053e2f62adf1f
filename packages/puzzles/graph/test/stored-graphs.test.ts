import { graphProblem } from '@statespace/graph';
import { expect, test } from 'vitest';
import graphs from './fixtures/version-1.json';

/** All that a graph's problem holds, in the form that the fixture keeps. */
const contentsOf = ({ graph, start, goals, estimates }) => ({
  nodes: graph.nodes,
  edges: graph.edges.map(
    ({ from, to, cost, twoWay }) => `${from} ${twoWay ? '-' : '>'} ${to}: ${cost}`,
  ),
  start,
  goals,
  estimates: [...estimates].map(([node, h]) => `${node}: ${h}`),
});

test.each(Object.keys(graphs))('graph text %# of version 1 opens whole', (text) => {
  expect(contentsOf(graphProblem(text))).toEqual(graphs[text]);
});
