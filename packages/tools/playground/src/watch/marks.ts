import type { Mark } from '../worker/messages.js';
import type { Moment } from './moment.js';

/** What a map shows of a search. */
export interface Marks {
  readonly at: ReadonlyMap<string, Mark>;
  /** The place being expanded, or where the walk along the solution has got to. */
  readonly here: string | undefined;
  /** The solution, or else the way to the place being expanded. */
  readonly route: string[];
  readonly isSolution: boolean;
}

export function marksOf({ frame, walked }: Moment): Marks {
  const { marks: at = new Map(), ending, events, trees } = frame;
  if (ending) {
    const route = ending.solution?.faces ?? [];
    return { at, here: route[walked], route, isSolution: true };
  }
  const treeNodes = trees[events[0]?.side === 'backward' ? 1 : 0] ?? [];
  const route = treeNodes.filter(({ onPath }) => onPath).map(({ face }) => face);
  return { at, here: events[0]?.face, route, isSolution: false };
}
