/** Numbers from 0 up to 1, the same on every machine: Park and Miller's minimal standard. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Where a random walk that never steps straight back leads. */
export function scrambled(problem, steps, random) {
  let [previous, state] = [undefined, problem.start];
  for (let step = 0; step < steps; step++) {
    const children = [...problem.moves(state)]
      .map((move) => problem.apply(state, move))
      .filter((child) => String(child) !== String(previous));
    [previous, state] = [state, children[Math.floor(random() * children.length)]];
  }
  return state;
}
