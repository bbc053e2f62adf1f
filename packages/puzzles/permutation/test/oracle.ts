// Small random declarations, and what they mean, worked out with nothing from the package.
import type { PermutationDeclaration, PermutationMove } from '@statespace/permutation';
import fc from 'fast-check';

export type State = readonly number[];
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** Guards, costs, twists, equal pieces, one-way moves, alternatives, several orbits and mirrors. */
export const declarations: fc.Arbitrary<PermutationDeclaration> = fc
  .record({
    twisted: fc.boolean(),
    cells: fc.integer({ min: 2, max: 5 }),
    equal: fc.boolean(),
    guards: fc.constantFrom('none', 'none', 'blank', 'any'),
    costs: fc.constantFrom([1], [1], [0, 1, 2], [1, 3], [0.3, 1, 2.5], [7, 100]),
    powers: fc.boolean(),
    mirrored: fc.boolean(),
  })
  .chain(({ twisted, cells: most, equal, guards, costs, powers, mirrored }) => {
    const cells = twisted ? Math.min(most, 4) : most;
    const k = !twisted ? 1 : cells < 4 ? 3 : 2;
    const goal = upTo(cells).map((cell) => (equal ? Math.min(cell, cells - 2) : cell));
    const cell = fc.nat(cells - 1);
    const move = fc
      .record({
        order: fc.shuffledSubarray(upTo(cells), { minLength: 2 }),
        cut: fc.nat(cells),
        twists: fc.array(fc.tuple(cell, fc.nat(k - 1)), { maxLength: 2 }),
        when: fc.array(fc.tuple(cell, fc.constantFrom(...goal)), { maxLength: 1 }),
        cost: fc.constantFrom(...costs),
      })
      .map(({ order, cut, twists, when, cost }): PermutationMove[] => {
        const plain = { twists: Object.fromEntries(twists), cost };
        const cycles = [order.slice(0, cut), order.slice(cut)];
        if (guards === 'none') return [{ ...plain, cycles }];
        if (guards === 'any' || goal[0] === goal[1]) {
          return [{ ...plain, cycles, when: Object.fromEntries(when) }];
        }
        const slide = (from: number) => ({
          cost,
          when: { [from]: 0 },
          cycles: [order.slice(0, 2)],
        });
        return order.slice(0, cut === 0 ? 1 : 2).map(slide);
      });
    // It leaves cell 0, the blank's home, where it is. Without equal pieces, a piece is named for its home.
    const across = (cell: number | string) => (cells - Number(cell)) % cells;
    const imageOf = ({
      cycles = [],
      twists = {},
      when,
      cost,
    }: PermutationMove): PermutationMove => ({
      cost,
      cycles: cycles.map((cycle) => cycle.map(across)),
      twists: Object.fromEntries(Object.entries(twists).map(([c, n]) => [across(c), (k - n!) % k])),
      when:
        when &&
        Object.fromEntries(Object.entries(when).map(([c, piece]) => [across(c), across(piece!)])),
    });
    const withImages = (moves: PermutationMove[][]) =>
      mirrored && !equal ? moves.slice(0, 3).flatMap((list) => [list, list.map(imageOf)]) : moves;
    return fc.array(move, { minLength: 1, maxLength: guards === 'none' ? 3 : 6 }).map((moves) => ({
      name: 'random',
      goal,
      orientations: k,
      powers: powers && guards === 'none',
      moves: Object.fromEntries(withImages(moves).map((list, place) => ['abcdef'[place], list])),
    }));
  });

/** Every move from a state, for a declaration with the same orientations in every cell. */
export function stepsFrom(declaration: PermutationDeclaration, state: State) {
  const cells = declaration.goal.length;
  const k = (declaration.orientations ?? 1) as number;
  const made = (before: State, { cycles = [], twists = {} }: PermutationMove) => {
    const next = [...before];
    for (const cycle of cycles) {
      cycle.forEach((from, place) => {
        const to = cycle[(place + 1) % cycle.length];
        next[to] = before[from];
        if (k > 1) next[cells + to] = before[cells + from];
      });
    }
    for (const [cell, twist] of k > 1 ? Object.entries(twists) : []) {
      next[cells + Number(cell)] = (next[cells + Number(cell)] + twist!) % k;
    }
    return next;
  };
  return Object.entries(declaration.moves).flatMap(([name, declared]) => {
    const move = [declared]
      .flat()
      .find(({ when = {} }) => Object.entries(when).every(([c, piece]) => state[+c] === piece));
    if (!move) return [];
    const marked = [...upTo(cells), ...(k > 1 ? upTo(cells).map(() => 0) : [])];
    const children = [made(state, move)];
    let power = made(made(marked, move), move);
    for (; declaration.powers && String(power) !== String(marked); power = made(power, move)) {
      children.push(made(children.at(-1)!, move));
    }
    return children.map((child, times) => ({
      name: times === 0 ? name : name + (times === children.length - 1 ? "'" : times + 1),
      child,
      cost: move.cost ?? 1,
    }));
  });
}

/** Every arrangement of the pieces, solvable or not, with its least cost to the goal. */
export function distancesOf(declaration: PermutationDeclaration): Map<State, number> {
  const { goal } = declaration;
  const k = (declaration.orientations ?? 1) as number;
  const ordersOf = (left: State): State[] =>
    left.length === 0
      ? [[]]
      : [...new Set(left)].flatMap((piece) =>
          ordersOf(left.toSpliced(left.indexOf(piece), 1)).map((rest) => [piece, ...rest]),
        );
  let states = ordersOf(goal);
  for (let cell = 0; k > 1 && cell < goal.length; cell++) {
    states = states.flatMap((state) => upTo(k).map((twist) => [...state, twist]));
  }
  const waysIn = new Map(states.map((state) => [String(state), [] as [string, number][]]));
  for (const state of states) {
    for (const { child, cost } of stepsFrom(declaration, state)) {
      waysIn.get(String(child))!.push([String(state), cost]);
    }
  }
  // Dijkstra's algorithm, from the goal.
  const settled = new Map<string, number>();
  const waiting: [string, number][] = [[String([...goal, ...(k > 1 ? goal.map(() => 0) : [])]), 0]];
  while (waiting.length > 0) {
    const [key, distance] = waiting.sort((a, b) => b[1] - a[1]).pop()!;
    if (settled.has(key)) continue;
    settled.set(key, distance);
    for (const [from, cost] of waysIn.get(key)!) {
      if (!settled.has(from)) waiting.push([from, distance + cost]);
    }
  }
  return new Map(states.map((state) => [state, settled.get(String(state)) ?? Infinity]));
}
