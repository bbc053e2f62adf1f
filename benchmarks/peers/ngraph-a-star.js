import ngraph from 'ngraph.path';
import { apply, GOAL, manhattan, moves } from './packed-eight-puzzle.js';

/** The finder knows the goal by identity. */
const GOAL_NODE = { id: GOAL };
const getNode = (id) => (id === GOAL ? GOAL_NODE : { id });

/** A graph that is never stored: its nodes are made as the search asks for them. */
const lazyGraph = {
  getNode,
  forEachLinkedNode(id, visit) {
    const cells = moves(id);
    for (let i = 0; i < cells.length; i++) visit(getNode(apply(id, cells[i])));
  },
};

/** One finder for all searches, so that it can reuse its pool of nodes. */
const finder = ngraph.aStar(lazyGraph, { heuristic: ({ id }) => manhattan(id), oriented: true });

export const ngraphCost = (start) => finder.find(start, GOAL).length - 1;
