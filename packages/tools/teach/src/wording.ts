// The words for each rule, and for why one node goes before another.
import type { Rules } from '@statespace/core/engine';
import { figure } from '@statespace/text';
import type { EngineNotes } from './engine-notes.js';
import type { AnyNode } from './steps.js';

/** Each rule for duplicates: as a lecturer states it, in pseudocode, and said of a dropped child. */
export const DUPLICATES: Record<
  Rules['duplicates'],
  { rule: string; test?: string; child?: string }
> = {
  none: { rule: 'no child is dropped as a duplicate' },
  parent: {
    rule: 'a child is dropped if it is the state just left',
    test: 'it is node’s parent',
    child: 'that was just left',
  },
  path: {
    rule: 'a child is dropped if it is already on its own path',
    test: 'it is on node’s path',
    child: 'that is on its own path',
  },
  generated: {
    rule: 'a child is dropped if it was generated before',
    test: 'reached before',
    child: 'already reached',
  },
  expanded: {
    rule: 'no state is expanded twice',
    test: 'expanded before',
    child: 'already expanded',
  },
  reopen: {
    rule: 'a repeated state is dropped, unless its new route is cheaper: then it waits anew, even if it was expanded',
    test: 'reached as cheaply',
    child: 'already reached at no greater cost',
  },
};

const TIES: Record<Rules['ties'], string> = {
  'high-g': 'ties go to the highest g, then to the newest',
  fifo: 'ties go to the state that has waited longest',
  lifo: 'ties go to the newest state',
  alphabetical: 'ties go to the first state in alphabetical order',
  path: 'ties go to the first whole path in alphabetical order',
};

const GOAL_TESTS: Record<Rules['goalTest'], string> = {
  generate: 'the goal is tested for when a state is generated',
  expand: 'the goal is tested for when a state is taken to be expanded',
};

/** The clause for each rule that is given. */
export const ruleClauses = ({ ties, goalTest, duplicates }: Partial<Rules>): string[] =>
  [
    ties && TIES[ties],
    goalTest && GOAL_TESTS[goalTest],
    duplicates && DUPLICATES[duplicates].rule,
  ].filter((clause) => clause !== undefined);

/** Where f is g, equal f leaves no higher g to prefer. */
export function tiesText({ f, ties, ranksBy }: EngineNotes): string {
  if (!ranksBy) return 'ties go to the one listed first';
  return TIES[f === 'g' && ties === 'high-g' ? 'lifo' : ties];
}

type RankedNode = Pick<AnyNode, 'f' | 'depth' | 'side'>;

interface WhyBehind {
  /** For marking an order. It names both states. */
  readonly clause: string;
  /** For a reader who may guess again. It does not give the chosen state away. */
  readonly hint: string;
}

/** Why `chosen` is expanded while `rival` waits. The names are theirs, in that order, for `clause`. */
export function whyBehind(
  chosen: RankedNode,
  rival: RankedNode,
  engine: EngineNotes,
  [first, other] = ['', ''],
): WhyBehind {
  const { depth, side } = rival;
  const reason = engine.reasons?.expand;
  const waits = (but: string) => `${other} is waiting, but ${but}`;
  const ownReason = reason && waits(`${first} goes first: ${reason}`);
  if (side !== chosen.side) {
    return {
      clause: ownReason ?? waits(`it is the ${chosen.side} side’s turn`),
      hint: `It is on the ${side} side, and it is the ${chosen.side} side’s turn.`,
    };
  }
  if (engine.groupsBy === 'layers') {
    return {
      clause: ownReason ?? waits(`${first} joined the queue before it`),
      hint:
        depth === chosen.depth
          ? 'Another state of its layer joined the queue before it.'
          : `It is in layer ${depth}, and layer ${chosen.depth} is not finished.`,
    };
  }
  // An engine with a reason of its own may put depth before f, as a beam does.
  const isByF = !engine.isBare && (!reason || engine.searchesBackward || depth === chosen.depth);
  if (!isByF || rival.f < chosen.f) {
    return {
      clause: ownReason ?? waits(`this engine takes ${first} first`),
      hint: `It is at depth ${depth}, and another goes first${reason ? ` because ${reason}` : ''}.`,
    };
  }
  const isStack = engine.ranksBy === 'depth';
  const valueOf = (node: RankedNode) =>
    isStack ? `depth = ${node.depth}` : `${engine.f} = ${figure(node.f)}`;
  const key = isStack ? `depth ${depth}` : `f = ${valueOf(rival)}`;
  if (rival.f === chosen.f) {
    return {
      clause:
        ownReason ?? `${other} and ${first} both have ${valueOf(chosen)}, and ${tiesText(engine)}`,
      hint: `It ties at ${key}, and ${tiesText(engine)}.`,
    };
  }
  const values = `${other} has ${valueOf(rival)} and ${first} has ${valueOf(chosen)}`;
  return {
    clause: ownReason ?? `${values}; the ${isStack ? 'deepest' : 'lowest'} goes first`,
    hint: `It has ${key}, and another ${isStack ? 'is deeper' : 'has a lower f'}.`,
  };
}
