// Move pruning (Burch and Holte 2012). A sequence of moves is redundant if an earlier one, by length
// and then by move order, has the same effect, costs no more and is legal wherever it is. The first
// of the cheapest paths to any state holds no such sequence, so a search can leave them all out.
import { identity } from '../position.js';
import { implies, inSequence, type Action, type PermutationRules } from '../rules.js';

/** Sequences times cells. It keeps the analysis to some hundredths of a second. */
const MOST_WORK = 400_000;
const LONGEST = 8;

/** A state of the automaton: the longest known sequence that the moves so far end with. */
export interface History {
  /** By move, in move order: the history after each move that may come next. */
  readonly next: Map<number, History>;
}

interface Sequence extends History {
  readonly next: Map<number, Sequence>;
  readonly action: Action;
  /** The same without its first move. The empty sequence has none. */
  readonly tail?: Sequence;
}

/** The history of no moves, or nothing if there are too many moves to try them in pairs. */
export function pruningAutomaton(rules: PermutationRules): History | undefined {
  const { moves, goal } = rules;
  const nothing = { effect: identity(goal.length), guards: [], cost: 0 };
  const empty: Sequence = { action: nothing, next: new Map() };
  /** By a hash of their effect. */
  const earlier = new Map<number, Action[]>();

  function isNew(action: Action): boolean {
    const key = action.effect.reduce((hash, held) => Math.imul(hash + held, 0x9e3779b1) >> 2, 0);
    const rivals = earlier.get(key) ?? [];
    const isBeaten = ({ effect, cost, guards }: Action) =>
      cost <= action.cost &&
      implies(action.guards, guards) &&
      effect.every((held, cell) => held === action.effect[cell]);
    if (rivals.some(isBeaten)) return false;
    earlier.set(key, [...rivals, action]);
    return true;
  }

  // What may not follow a sequence's tail may not follow the sequence either.
  const candidatesAfter = ({ tail }: Sequence): ReadonlyMap<number, Sequence> =>
    tail?.next ?? new Map(moves.map((_, move) => [move, empty]));

  isNew(nothing);
  let layer = [empty];
  let work = 0;
  for (let length = 1; length <= LONGEST; length++) {
    for (const sequence of layer) work += candidatesAfter(sequence).size * goal.length;
    if (work > MOST_WORK) {
      if (length <= 2) return undefined;
      break;
    }
    const longer: Sequence[] = [];
    for (const sequence of layer) {
      for (const [move, tail] of candidatesAfter(sequence)) {
        const action = inSequence(sequence.action, moves[move], rules);
        if (action === undefined || !isNew(action)) continue;
        longer.push({ action, tail, next: new Map() });
        sequence.next.set(move, longer.at(-1)!);
      }
    }
    layer = longer;
  }
  forget(empty, new Set(layer));
  return empty;
}

/** Nothing is known of what follows the longest sequences but what is known of their tails. */
function forget(sequence: Sequence, longest: ReadonlySet<Sequence>): void {
  for (const [move, child] of sequence.next) {
    if (longest.has(child)) sequence.next.set(move, child.tail!);
    else forget(child, longest);
  }
}
