/** IDA* with the gap heuristic, written for pancakes alone. It finds the cost, and keeps no path. */
export function flipByHand(start) {
  const size = start.length;
  const stack = Uint8Array.from([...start, size + 1]);
  const gap = (a, b) => (Math.abs(a - b) > 1 ? 1 : 0);
  let generated = 0;

  function flip(count) {
    for (let top = 0, bottom = count - 1; top < bottom; top++, bottom--) {
      const pancake = stack[top];
      stack[top] = stack[bottom];
      stack[bottom] = pancake;
    }
  }

  function search(left, h, latest) {
    if (h === 0) return true;
    for (let count = 2; count <= size; count++) {
      if (count === latest) continue;
      generated++;
      const childH = h - gap(stack[count - 1], stack[count]) + gap(stack[0], stack[count]);
      if (childH >= left) continue;
      flip(count);
      if (search(left - 1, childH, count)) return true;
      flip(count);
    }
    return false;
  }

  const h = start.reduce((sum, pancake, place) => sum + gap(pancake, stack[place + 1]), 0);
  let cost = h;
  while (!search(cost, h, 0)) cost++;
  return { status: 'solved', cost, stats: { generated, expanded: 0, stored: 0 } };
}
