// What is said of an engine comes from its description and the rules in force, and from nothing else.
import type { Engine } from '@statespace/core';
import type { Rules } from '@statespace/core/engine';
import { rulesUnder, type shortCutsOf } from '@statespace/core/internal';
import { traitsOf, type LayoutTraits } from './layouts.js';

type Description = NonNullable<Engine['description']>;

/** An engine as it behaves in one search. It is plain data, so a worker can post it. */
export interface EngineNotes extends Omit<Description, 'rules'>, Rules, LayoutTraits {
  /** The rules that it follows when a course sets none. */
  readonly usualRules: Rules;
  readonly moveOrder?: string;
  /** The value of its parameter. */
  readonly setting?: string;
  /** It takes the first node by `ranksBy`, and gives no reason of its own. */
  readonly takesFirstRanked: boolean;
  /** It skips sequences of moves for which the puzzle knows an equal. */
  readonly prunesMoves: boolean;
  /** It is a plain function, of which only its calls to the problem can be seen. */
  readonly isBare: boolean;
}

/** All that can be said of a plain function. Its moves back to a parent are seen like any other. */
const BARE: Description = {
  title: 'A plain function',
  guarantee: 'none',
  f: 'g + h',
  layout: 'priority-queue',
  rules: { ties: 'fifo', goalTest: 'expand', duplicates: 'none' },
};

/** `typed` is what follows the colon in the engine's name, as in `beam:3`. */
export function notesOf(
  description: Description | undefined,
  asked: Partial<Rules> & { readonly moveOrder?: string },
  typed?: string,
  shortCuts?: ReturnType<typeof shortCutsOf>,
): EngineNotes {
  const { rules: usualRules, ...described } = description ?? BARE;
  const { f, parameter, reasons } = described;
  const traits = traitsOf(described);
  const rules = description ? rulesUnder(description, asked) : usualRules;
  const setting =
    parameter && (typed === parameter.option ? 'true' : (typed ?? `${parameter.default}`));

  // The rule for duplicates that it really follows is not always the one that it was given.
  const { keepsFirstRoute = !traits.ranksBy } = described;
  let { duplicates } = rules;
  if (duplicates === 'reopen' && keepsFirstRoute) duplicates = 'generated';
  if (shortCuts?.waivesPathCheck) duplicates = 'parent';
  return {
    ...described,
    ...traits,
    ...rules,
    duplicates,
    usualRules,
    moveOrder: asked.moveOrder,
    setting,
    f: f.replace(/\p{L}+/gu, (word) => (word === parameter?.symbol ? setting! : word)),
    takesFirstRanked: !!description && !!traits.ranksBy && !reasons?.expand,
    prunesMoves: shortCuts?.prunesMoves ?? false,
    isBare: !description,
  };
}
