// What the page's controls offer for an engine, all of it from the engine's own description.
import { engines, type Engine } from '@statespace/core';
import { traitsOf } from '@statespace/teach';
import { RULES } from './controls.js';
import type { Contestant } from './setup.js';

export type Description = NonNullable<Engine['description']>;
export type Rule = keyof Description['rules'];

export const builtInDescription = (name: string) => engines.get(name)?.description;

/** The values of a rule that an engine accepts, but that change nothing. */
export const ignoredBy = (engine: Description, rule: Rule): string[] =>
  rule === 'ties' && !traitsOf(engine).ranksBy ? ['high-g', 'lifo'] : [];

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
