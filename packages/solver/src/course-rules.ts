// The rules that a course may set. The package `teach` puts them into words.
import type { Rules } from '@statespace/core/engine';
import { RULE_CHOICES } from '@statespace/core/internal';

export { RULE_CHOICES };

export const RULE_NAMES = Object.keys(RULE_CHOICES) as (keyof Rules)[];

/** What an engine's guarantee asks of the heuristic. */
export const demandOf = ({ needsConsistency }: { readonly needsConsistency?: boolean }): string =>
  needsConsistency ? 'is consistent' : 'never overestimates';

export const isRule = (name: string): boolean => Object.hasOwn(RULE_CHOICES, name);
