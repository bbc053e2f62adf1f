/** A square of streets as DIMACS, with about this many arcs of uneven lengths. */
export function streets(arcs) {
  const side = Math.ceil(Math.sqrt(arcs / 4));
  const lines = [];
  for (let node = 1; node <= side * side; node++) {
    for (const next of [node % side > 0 && node + 1, node + side <= side * side && node + side]) {
      const length = 100 + ((node * 7919 + next * 104729) % 900);
      if (next) lines.push(`a ${node} ${next} ${length}`, `a ${next} ${node} ${length}`);
    }
  }
  return { text: `p sp ${side * side} ${lines.length}\n${lines.join('\n')}`, far: side * side };
}
