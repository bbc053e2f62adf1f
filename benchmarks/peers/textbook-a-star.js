import { Heap } from 'heap-js';
import { apply, GOAL, manhattan, moves } from './packed-eight-puzzle.js';

/** A* as a textbook gives it, with the same tie-breaking as ours and the same packed states. */
export function textbookCost(start) {
  const root = { state: start, parent: undefined, g: 0, f: manhattan(start) };
  const frontier = new Heap((a, b) => a.f - b.f || b.g - a.g);
  const reached = new Map([[start, root]]);
  for (let node = root; node !== undefined; node = frontier.pop()) {
    if (node.state === GOAL) return node.g;
    if (reached.get(node.state) !== node) continue;
    for (const move of moves(node.state)) {
      const [state, g] = [apply(node.state, move), node.g + 1];
      if (reached.get(state)?.g <= g) continue;
      const child = { state, parent: node, g, f: g + manhattan(state) };
      reached.set(state, child);
      frontier.push(child);
    }
  }
  return Infinity;
}
