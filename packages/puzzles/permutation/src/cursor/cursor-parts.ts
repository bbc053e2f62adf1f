import { once } from '../once.js';
import { reversedRules, type PermutationRules } from '../rules.js';
import type { States } from '../states.js';
import { BitPacking } from './bit-packing.js';
import { MoveLists } from './move-lists.js';
import { Mover } from './mover.js';
import type { Packing } from './packing.js';
import { TablePacking } from './table-packing.js';

/** What all the cursors of one puzzle share. None of it remembers a position. */
export interface CursorParts {
  readonly rules: PermutationRules;
  readonly states: States;
  readonly lists: MoveLists;
  readonly forward: Mover;
  readonly backward: Mover;
  readonly packing: Packing;
  decidesSolvability(): boolean;
  reversed(): CursorParts;
}

export function cursorPartsOf(
  rules: PermutationRules,
  states: States,
  decidesSolvability = () => false,
): CursorParts {
  const turned = reversedRules(rules);
  const [lists, forward, backward] = [new MoveLists(rules), new Mover(rules), new Mover(turned)];
  const packing = new (TablePacking.suits(rules) ? TablePacking : BitPacking)(rules, forward);
  const reversed = once(() => cursorPartsOf(turned, states));
  return { rules, states, lists, forward, backward, packing, decidesSolvability, reversed };
}
