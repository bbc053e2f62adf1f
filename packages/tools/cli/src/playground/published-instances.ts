// What an exported site or a link holds of the instances. A file's text would bring along its
// comments and the instances that were not picked, so only the chosen ones are written.
import { isDeepStrictEqual } from 'node:util';
import { InputError, type PuzzleOptions } from '@statespace/core';
import { readInstances, type NumberedInstance } from '@statespace/node/tools';
import type { Subject } from '../flags/puzzle-command.js';
import { instanceTexts, outlineOf } from '../input/instance-texts.js';

/** `text` is all the input, and `chosen` are the instances to publish from it. */
export function publishedInput(
  subject: Subject,
  text: string,
  chosen: readonly NumberedInstance[],
): { text: string; options: PuzzleOptions } {
  const { puzzle, options, instance, pick } = subject;
  // It was typed on the command line, as `romania` is.
  if (text === instance && pick === undefined) return { text, options };
  const printed = printedInput(subject, chosen);
  if (printed !== undefined) return printed;
  const cause = puzzle.print
    ? `${puzzle.name} does not read back what it prints`
    : `${puzzle.name} has no print(problem)`;
  throw new InputError(
    `${cause}, so the site would hold all of the input, comments too; give the text to publish as an argument`,
  );
}

/** For the locally served page, whose links carry its input: the picked instance without the others. */
export function pickedInput(subject: Subject, text: string, picked: NumberedInstance) {
  const written = instanceTexts(subject, text)?.[picked.number - 1];
  if (written !== undefined) return { text: written, options: subject.options };
  return printedInput(subject, [picked]);
}

/** Gives nothing unless the page would read the same instances from it. */
function printedInput({ puzzle, options }: Subject, chosen: readonly NumberedInstance[]) {
  if (!puzzle.print) return undefined;
  const outline = ({ problem }: NumberedInstance) => outlineOf(puzzle, problem);
  const text = chosen.map(({ problem }) => puzzle.print!(problem)).join('\n');
  const readsBack = (kept: PuzzleOptions) =>
    isDeepStrictEqual(
      readInstances(puzzle, text, kept).instances.map(outline),
      chosen.map(outline),
    );
  // An option such as --columns describes the file, and gets in the way of reading the printed text.
  const kept = subsetsOf(options).find(readsBack);
  return kept && { text, options: kept };
}

/** The largest come first. */
function subsetsOf(options: PuzzleOptions): PuzzleOptions[] {
  let subsets: PuzzleOptions[] = [{}];
  for (const [name, value] of Object.entries(options)) {
    subsets = subsets.flatMap((subset) => [{ ...subset, [name]: value }, subset]);
  }
  return subsets.sort((a, b) => Object.keys(b).length - Object.keys(a).length);
}
