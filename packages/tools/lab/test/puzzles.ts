/** A built-in puzzle as the lab takes it. Vitest has no `import.meta.resolve`. */
export const builtIn = (name: string) =>
  new URL(`../../../puzzles/${name}/dist/index.js`, import.meta.url).href;

/** From one number to another by steps of one or two upwards: neither end is fixed. */
export const HOPS = `
const between = (start, goal) => ({
  start, goal,
  isGoal: (n) => n === goal,
  moves: (n) => [1, 2].filter((step) => n + step <= goal),
  apply: (n, step) => n + step,
});
export default {
  name: 'hops',
  parse: (text) => text.trim().split('\\n').map((line) => {
    const [start, goal] = line.split(' ').map(Number);
    return { problem: between(start, goal) };
  }),
  print: ({ start, goal }) => start + ' ' + goal,
  random(random) {
    const start = Math.floor(random() * 5);
    return between(start, start + Math.floor(random() * 10));
  },
  heuristics: { halves: (n, { goal }) => Math.ceil((goal - n) / 2) },
};`;

export const BARE = `
export default { start: 1, isGoal: (n) => n === 10, moves: () => ['double', 'add'],
  apply: (n, move) => (move === 'double' ? 2 * n : n + 1) };
export const heuristics = { any: (n) => (n === 10 ? 0 : 1) };`;
