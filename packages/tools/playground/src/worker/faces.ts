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
  const medium = PICTURES.find((name) => name === puzzle.picture) ?? 'text';
  const written = (state: unknown) => String(drawState(puzzle, state, problem, options));
  // Only data may be folded: a drawing or a string is laid out as its author meant.
  const isData = medium === 'text' && !puzzle.draw && typeof problem.start === 'object';
  const isFolded = isData && written(problem.start).length > LONGEST_LINE;
  const face = isFolded ? (state: unknown) => folded(written(state)) : written;
  return { medium, face, misspelling: misspellingOf(puzzle.picture) };
}

/** A puzzle may use `picture` for something of its own, so only a near miss is worth a word. */
function misspellingOf(picture: unknown): string | undefined {
  if (typeof picture !== 'string' || PICTURES.includes(picture as Picture)) return undefined;
  const { message } = unknownName('picture', picture, PICTURES);
  return message.endsWith('?') ? `The states are shown as text, since ${message}` : undefined;
}
