// The text that the page is sent for a state, and the picture that it is to make of it.
import { unknownName, type Picture, type PuzzleOptions } from '@statespace/core';
import { drawState, type AnyProblem, type AnyPuzzle } from '@statespace/solver';
import { wrapped } from '@statespace/text/columns';

const PICTURES: Picture[] = ['text', 'tiles', 'stickers', 'stack', 'burnt-stack', 'ring'];
const LONGEST_LINE = 30;

/** Gives a line to each member of an object, and to each row of a list of lists. */
const folded = (text: string) =>
  text
    .split(/(?<=,) (?=\w+: |[[{])/)
    .flatMap((member) => wrapped(member.split(/(?<=,) /), LONGEST_LINE))
    .join(text.startsWith('{') ? '\n  ' : '\n ');

export function facesOf(puzzle: AnyPuzzle, problem: AnyProblem, options: PuzzleOptions) {
  const { picture: medium = 'text' } = puzzle;
  if (!PICTURES.includes(medium)) throw unknownName('picture', String(medium), PICTURES);
  const written = (state: unknown) => String(drawState(puzzle, state, problem, options));
  // Only data may be folded: a drawing or a string is laid out as its author meant.
  const isData = medium === 'text' && !puzzle.draw && typeof problem.start === 'object';
  const isFolded = isData && written(problem.start).length > LONGEST_LINE;
  return { medium, face: isFolded ? (state: unknown) => folded(written(state)) : written };
}
