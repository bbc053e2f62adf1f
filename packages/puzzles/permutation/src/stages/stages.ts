import { NO_MOVE, type TableCache } from '@statespace/core';
import { Homes } from '../homes.js';
import { oncePer } from '../once.js';
import type { Move, PermutationRules } from '../rules.js';
import { stageOf, type Stage } from './stage.js';
import { viewsOf, type View } from './views.js';

/** What all the staged searches of one puzzle share. */
export class Stages {
  readonly views: readonly View[];
  /**
   * For each stage, and a move that ended the one before: by move, whether it may come next. Without
   * this, one stage could end with R and the next begin with R2.
   */
  readonly openings: readonly ((last: Move | undefined) => readonly boolean[])[];

  constructor(readonly list: readonly Stage[]) {
    this.views = viewsOf(new Homes(list[0].rules), list[1].rules);
    const [{ rules: whole, lists }] = this.list;
    this.openings = list.map(({ rules: { moves } }) =>
      oncePer((last: Move | undefined) => {
        const allowed = new Set<Move>();
        let entry = last ? lists.prunedAfter(whole.moves.indexOf(last)) : 0;
        for (; entry !== NO_MOVE; entry = lists.following[entry]) {
          allowed.add(whole.moves[lists.move[entry]]);
        }
        return moves.map((move) => allowed.has(move));
      }),
    );
  }
}

type Building = Generator<undefined, Stages>;

/**
 * Gives a puzzle's stages, which are built once. A search that is stopped while it builds them leaves
 * the rest of the work to the next.
 */
export function stagesOf(subgroups: readonly PermutationRules[]): (cache: TableCache) => Building {
  function* build(cache: TableCache): Building {
    const list: Stage[] = [];
    for (const level of subgroups.keys()) list.push(yield* stageOf(subgroups, level, cache));
    return new Stages(list);
  }
  let building: Building | undefined;
  let built: Stages | undefined;
  let steps = 0;
  return function* (cache) {
    // Every search pauses once for each step, so that its counts do not tell who did the work.
    for (let step = 0; built === undefined || step < steps; step++) {
      if (step >= steps) {
        try {
          built = (building ??= build(cache)).next().value;
          steps++;
        } catch (error) {
          // A cache may refuse for lack of memory. The next search then begins afresh.
          [building, steps] = [undefined, 0];
          throw error;
        }
      }
      yield;
    }
    return built;
  };
}
