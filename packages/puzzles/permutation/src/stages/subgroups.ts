// Reads the stages of a puzzle, and refuses those that are no chain of subgroups.
import { InputError } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { using, type DeclaredRules } from '../compile/rules.js';
import { Chain } from '../group/chain.js';
import { Homes } from '../homes.js';
import { arrangementsOf } from '../pdb/pattern.js';
import type { PermutationRules } from '../rules.js';
import { Blur } from './blur.js';

/** The most positions that may look like the end of a stage to its tables, for each that is one. */
const MOST_FALSE_ENDS = 2 ** 16;

const badStages = (fault: string) => badOption('stages', fault);

/** The text of the option, as in `U,D,R2/U2,R2`, for the `stages` of a declaration. */
export function stagesText(stages: unknown): string | undefined {
  if (stages === undefined) return undefined;
  const isList = (names: unknown) =>
    Array.isArray(names) && names.every((name) => typeof name === 'string');
  if (Array.isArray(stages) && stages.every(isList)) return stages.join('/') || undefined;
  throw new InputError("stages must list the moves left to each later stage, as in [['U', 'R2']]");
}

/** The rules of each stage in turn. The first has all the moves of `whole`. */
export function subgroupsOf(
  declared: DeclaredRules,
  whole: PermutationRules,
  text: string,
): PermutationRules[] {
  for (const { name, guards, cost } of whole.moves) {
    if (guards.length > 0) {
      throw badStages(
        `move ${name} is not always legal, so a stage could end where the next cannot go on; ` +
          'a puzzle with guards can have no stages',
      );
    }
    if (cost === 0)
      throw badStages(`move ${name} is free; stages need every move to cost something`);
  }
  const stages = [whole];
  let group = groupOf(whole);
  for (const list of text.split('/')) {
    const [stage, name] = [using(declared, list, 'stages'), `the stage ${list.trim()}`];
    const unused = stage.moves.find((move) => !whole.moves.includes(move));
    if (unused)
      throw badStages(`${name} has ${unused.name}, which solutions may not use; remove it`);
    const stranger = stage.moves.find(({ effect }) => !group.holds(effect, effect.length));
    if (stranger) {
      throw badStages(
        `${name} has ${stranger.name}, which the moves of the stage before it cannot make; ` +
          'each stage must be a subgroup of the one before',
      );
    }
    const subgroup = groupOf(stage);
    if (subgroup.order() === group.order()) {
      throw badStages(`${name} can make all that the moves before it can; leave it fewer moves`);
    }
    const homes = new Homes(stages.at(-1)!);
    const seen = arrangementsOf(new Blur(homes, stage).homes);
    if (homes.areDistinct && Number(group.order() / subgroup.order()) / seen > MOST_FALSE_ENDS) {
      throw badStages(
        `${name} mixes pieces that it can put in very few orders, so no table can lead to it; ` +
          'choose moves that keep some pieces or twists apart',
      );
    }
    stages.push(stage);
    group = subgroup;
  }
  return stages;
}

function groupOf({ moves, goal, orientations }: PermutationRules): Chain {
  const effects = moves.map(({ effect }) => effect);
  return new Chain(effects, [...goal.keys()], orientations);
}
