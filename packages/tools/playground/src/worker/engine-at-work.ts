import type { Search } from '@statespace/core';
import { hasFrontier, rulesUnder, shortCutsOf } from '@statespace/core/internal';
import { isRanked } from '@statespace/solver';
import type { Description, EngineNotes } from '../view/engine-notes.js';
import type { ChosenRules } from '../view/setup.js';

/** All that can be said of a plain function. Its moves back to a parent are seen like any other. */
const BARE: Description = {
  title: 'A plain function',
  guarantee: 'none',
  f: 'g + h',
  layout: 'priority-queue',
  rules: { ties: 'fifo', goalTest: 'expand', duplicates: 'none' },
  reasons: { expand: 'the engine chose it' },
};

/** The rules that a search really follows, which are not always those that it was given. */
export function notesOf(
  description: Description | undefined,
  parameter: string | undefined,
  asked: ChosenRules,
  start: () => Search<unknown, unknown>,
): EngineNotes {
  const { rules, ...traits } = description ?? BARE;
  const { ties, goalTest, duplicates } = description ? rulesUnder(description, asked) : rules;
  const shortCuts = hasFrontier(traits) ? undefined : shortCutsOf(start());
  // An engine that takes cheaper routes has a line for them to light.
  const reopens = isRanked(traits) && (traits.pseudocode?.includes('reopen') ?? true);
  const neverReopens = duplicates === 'reopen' && !reopens;
  return {
    ...traits,
    f: parameter ? traits.f.replace(/\bw\b/, parameter) : traits.f,
    ties,
    goalTest,
    duplicates: shortCuts?.waivesPathCheck ? 'parent' : neverReopens ? 'generated' : duplicates,
    moveOrder: asked.moveOrder,
    hasOtherGoalTest: goalTest !== rules.goalTest,
    prunesMoves: shortCuts?.prunesMoves ?? false,
    isBare: !description,
  };
}
