// Instances made up on the spot, for Shuffle and Random.
import type { PuzzleOptions } from '@statespace/core';
import { childOf, movesOf, sameValue, seededRandom, StateIndex } from '@statespace/core/internal';
import type { AnyProblem, AnyPuzzle } from '@statespace/solver';
import type { Offer } from '../view/puzzles.js';
import type { Contents } from './messages.js';

const SHUFFLE_MOVES = 5;

/** Ignores an error, which is reported anyway when the instance itself is read. */
export function unlessFaulty<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export function examplesOf(
  puzzle: AnyPuzzle,
  options: PuzzleOptions,
  { cubeSide, scrambleLength }: Offer,
): Contents['examples'] {
  const printed = (make: () => AnyProblem | undefined) =>
    unlessFaulty(() => puzzle.print && puzzle.print(make()!, cubeSide && { facelets: true }));
  const shuffledBy = (random: () => number) =>
    printed(() => walkedFrom(puzzle.solved!(options), random));
  const randomBy = (random: () => number) => printed(() => puzzle.random!(random, options));
  return {
    standIn:
      shuffledBy(seededRandom(1)) ??
      randomBy(seededRandom(1)) ??
      printed(() => puzzle.solved!(options)),
    shuffled: scrambleLength
      ? unlessFaulty(() => scrambleOf(puzzle.solved!(options), scrambleLength, Math.random))
      : shuffledBy(Math.random),
    random: randomBy(Math.random),
  };
}

/** A few moves from solved. Only where moves can be undone is that sure to be solvable. */
function walkedFrom(solved: AnyProblem, random: () => number): AnyProblem | undefined {
  if (!solved.reversible && !solved.predecessors) return undefined;
  const seen = new StateIndex(solved);
  let { start } = solved;
  for (let moves = 0; moves < SHUFFLE_MOVES; moves++) {
    const before = solved.predecessors
      ? [...solved.predecessors(start)].map(({ state }) => state)
      : movesOf(solved, start).map((move) => childOf(solved, start, move));
    seen.add(start);
    const known = seen.size;
    const fresh = before.filter((state) => seen.add(state) >= known);
    start = fresh[Math.floor(random() * fresh.length)] ?? start;
  }
  return Object.assign(Object.create(solved), solved, { start });
}

/** Random moves, none of which merges with an earlier one, as `R` does after `R` or after `R L`. */
function scrambleOf(solved: AnyProblem, length: number, random: () => number): string {
  const all = movesOf(solved, solved.start);
  const after = (...moves: unknown[]) =>
    moves.reduce((state, move) => childOf(solved, state, move), solved.start);
  const near = [solved.start, ...all.map((move) => after(move))];
  const merge = (a: unknown, b: unknown) => {
    const both = after(a, b);
    return near.some((state) => sameValue(state, both));
  };
  const scramble: unknown[] = [];
  while (scramble.length < length) {
    const [last, before] = [scramble.at(-1), scramble.at(-2)];
    const commute = before !== undefined && sameValue(after(before, last), after(last, before));
    const recent = scramble.slice(commute ? -2 : -1);
    const fresh = all.filter((move) => !recent.some((earlier) => merge(earlier, move)));
    if (fresh.length === 0) break;
    scramble.push(fresh[Math.floor(random() * fresh.length)]);
  }
  return scramble.join(' ');
}
