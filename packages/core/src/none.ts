/**
 * The absence of a move, a node or a depth, each of which is otherwise a whole number from 0 up.
 * The compiler writes a const enum's value in place; V8 would fetch an imported constant on every
 * use, which is measurable in the engines' inner loops.
 */
/* eslint-disable @typescript-eslint/no-duplicate-enum-values -- one sentinel, named for each use */
export const enum No {
  Move = -1,
  Node = -1,
  Depth = -1,
}
