/**
 * Routes in a graph, and the readers of graph files.
 *
 * @module statespace/graph
 */
export * from '@statespace/graph';
