/**
 * Weighted graphs, typed as text or read from the usual formats, and the road map of Romania.
 *
 * @module statespace/graph
 */
export { graphProblem, type GraphOptions, type GraphProblem } from './problem.js';
export { readGraph, type GraphFormat } from './read-graph.js';
export type { Graph, GraphEdge } from './graph.js';
export { estimates } from './estimates.js';
export { romania } from './romania.js';
export { graphs as puzzle } from './definition.js';
