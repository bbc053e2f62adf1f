import editDistance from 'damerau-levenshtein';
import { InputError, show } from './errors.js';

/**
 * The error for a name that is not among the choices, with the nearest one if it is a likely slip:
 * one that differs in at most a third of its letters, and in no more than `mostEdits`.
 */
export function unknownName(
  kind: string,
  name: string,
  choices: readonly string[],
  mostEdits = Infinity,
): InputError {
  const typed = name.toLowerCase().slice(0, 100);
  const [nearest] = choices
    .map((choice) => ({ choice, edits: editDistance(typed, choice.toLowerCase()).steps }))
    .filter(({ choice, edits }) => edits < choice.length && edits <= Math.max(1, choice.length / 3))
    .filter(({ edits }) => edits <= mostEdits)
    .sort((a, b) => a.edits - b.edits);
  const advice = nearest
    ? `did you mean ${nearest.choice}?`
    : `choose from ${choices.slice(0, 20).join(', ')}${choices.length > 20 ? ', …' : ''}`;
  return new InputError(`there is no ${kind} "${name}"; ${advice}`);
}

/**
 * Throws an {@link InputError} if `options` has a member that is not among `known`, so that a slip
 * such as `maxnodes` is never passed over in silence.
 */
export function refuseUnknownOptions(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new InputError(
      `The options must be an object, as in { ${known[0]} }, not ${show(options)}.`,
    );
  }
  for (const name in options) {
    if (!known.includes(name)) throw unknownName('option', name, known);
  }
}
