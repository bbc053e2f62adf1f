// What the page says of an engine, all of it from the engine's own description.
import { engines, type Engine } from '@statespace/core';
import { isRanked } from '@statespace/solver';
import { RULES } from './controls.js';
import type { Contestant } from './setup.js';

export type Description = NonNullable<Engine['description']>;
export type Rule = keyof Description['rules'];

/** An engine as it behaves in one search, under a course's rules. */
export type EngineNotes = Omit<Description, 'rules'> &
  Description['rules'] & {
    readonly moveOrder?: string;
    /** Its goal test is not the one for which its own pseudocode was written. */
    readonly hasOtherGoalTest: boolean;
    /** It skips sequences of moves for which the puzzle knows an equal. */
    readonly prunesMoves: boolean;
    /** It is a plain function, of which only its calls to the problem can be seen. */
    readonly isBare: boolean;
  };

export const builtInDescription = (name: string) => engines.get(name)?.description;

/** The values of a rule that an engine accepts, but that change nothing. */
export const ignoredBy = (engine: Description, rule: Rule): string[] =>
  rule === 'ties' && !isRanked(engine) ? ['high-g', 'lifo'] : [];

export function refusedBy({ allows }: Description, rule: Rule): string[] {
  const allowed: readonly string[] | undefined = allows?.[rule];
  return allowed ? Object.keys(RULES[rule].choices).filter((it) => !allowed.includes(it)) : [];
}

/** What follows the colon in the engine's name. A switch that is off has nothing there. */
export function parameterOf({ parameter: typed }: Contestant, description?: Description) {
  const { parameter } = description ?? {};
  if (!parameter) return description ? undefined : typed;
  if (typeof parameter.default === 'boolean') return typed ? parameter.option : undefined;
  return typed?.trim() || String((parameter.isRequired && parameter.example) || parameter.default);
}
