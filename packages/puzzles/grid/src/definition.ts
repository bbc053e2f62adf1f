import { InputError, refuseUnknownOptions } from '@statespace/core';
import type { Puzzle, PuzzleOptions, Remark } from '@statespace/core';
import {
  advised,
  badOption,
  faultInOption,
  refusal,
  remarkOnOption,
} from '@statespace/text/advice';
import { cite, type Tell } from '@statespace/text/reading';
import type { GridProblem } from './grid-problem.js';
import { manhattan, octile } from './heuristics.js';
import { checkCell, type Cell, type GridMap, type MarkedMap } from './map.js';
import type { GridMove } from './moves.js';
import { badWays, gridProblem } from './problem.js';
import { firstOpenCell, randomQuery } from './random-query.js';
import { isSurelyMap, readMarkedMap, writeMap } from './read-map.js';
import { numbersIn, readScenario } from './read-scenario.js';

/** Paths on maps, as the tools see them. */
export const grids: Puzzle<Cell, GridMove, GridProblem> = {
  name: 'grid',
  description: 'find a path on a Moving AI map, or in a maze such as "S.#/..G"',
  options: {
    map: { kind: 'file', description: 'the map that the scenario, or the start and goal, is for' },
    start: { kind: 'text', description: 'x,y: the column and row, from 0,0 at the top left' },
    goal: { kind: 'text', description: 'x,y: the cell to reach' },
    ways: {
      kind: 'text',
      description: '4, or 8 with diagonals; by default 8 only on a Moving AI map',
    },
    costs: {
      kind: 'text',
      description: 'what it costs to enter a cell, by its character, such as "~=5,f=2.5"',
    },
    walls: { kind: 'text', description: "the characters that are a drawing's walls, such as +-|" },
  },
  heuristics: { manhattan, octile },

  *parse(text, options, tell) {
    const { ways, start, goal, ...format } = settingsFrom(options);
    if (options.map === undefined && text.trim() !== '') {
      const remarks: Remark[] = [];
      const { map, ...marks } = readMarkedMap(text, format, (remark) => remarks.push(remark));
      for (const remark of remarks) tell?.(withWays(remark, map, options));
      yield {
        problem: gridProblem(map, { ways, start: start ?? marks.start, goal: goal ?? marks.goal }),
      };
      return;
    }
    if (isSurelyMap(text)) {
      throw badOption('map', 'the input is a map too; give a scenario, or only one map');
    }
    const marked = mapOption(options, tell);
    if (text.trim() === '') {
      const ends = { start: start ?? marked.start, goal: goal ?? marked.goal };
      if (!ends.start || !ends.goal) {
        throw refusal(
          'there is no start and goal',
          { option: 'file', note: 'with a scenario' },
          { option: ends.start ? 'goal' : 'start', value: 'X,Y' },
        );
      }
      yield { problem: gridProblem(marked.map, { ways, ...ends }) };
      return;
    }
    for (const query of readScenario(text, marked.map, tell)) {
      const ends = { start: start ?? query.start, goal: goal ?? query.goal };
      yield { problem: gridProblem(marked.map, { ways, ...ends }) };
    }
  },

  solved(options) {
    const { map, ...marks } = mapOption(options);
    const { ways, start, goal } = settingsFrom(options);
    const end = goal ?? marks.goal ?? start ?? marks.start ?? firstOpenCell(map);
    return gridProblem(map, { ways, start: start ?? end, goal: end });
  },

  random(random, options) {
    const { map } = mapOption(options);
    const { ways, start, goal } = settingsFrom(options);
    if (start && goal)
      throw new InputError('leave out the start or the goal, to be chosen at random');
    if (start) checkCell(map, start, 'start');
    if (goal) checkCell(map, goal, 'goal');
    return gridProblem(map, { ways, ...randomQuery(map, random, { start, goal }) });
  },

  draw: (cell) => cell.join(),

  print: ({ map, start, goals: [goal] }) =>
    givenApart.has(map) ? `${start.join()} ${goal.join()}` : writeMap(map, start, goal),

  recommend: ({ ways }) => ({ engine: 'a-star', heuristic: ways === 4 ? 'manhattan' : 'octile' }),

  warnOfHeuristic: (name, { ways }, wording) =>
    name === 'manhattan' && ways === 8
      ? advised(
          'manhattan overestimates with eight-way moves, so the path may not be the cheapest',
          [
            { option: 'heuristic', value: 'octile' },
            { option: 'ways', value: '4' },
          ],
          wording,
        )
      : undefined,
};

/** The moves depend on the kind of map, so the summary says which were assumed. */
function withWays(remark: Remark, map: GridMap, { ways }: PuzzleOptions): Remark {
  if (!remark.isSummary || ways !== undefined) return remark;
  const [assumed, other] =
    map.ways === 8
      ? ['eight-way', { value: '4', note: 'for no diagonals' }]
      : ['four-way', { value: '8', note: 'for diagonals' }];
  const remedies = [{ option: 'ways', ...other }];
  return { ...remark, text: `${remark.text}; ${assumed}`, advice: { remedies } };
}

function settingsFrom(options: PuzzleOptions) {
  refuseUnknownOptions(options, Object.keys(grids.options!));
  const { ways, start, goal, walls, costs } = options;
  if (ways !== undefined && ways !== '4' && ways !== '8') throw badWays(ways);
  return {
    ways: ways && (ways === '4' ? 4 : 8),
    start: cellFrom(start, 'start'),
    goal: cellFrom(goal, 'goal'),
    walls: walls === undefined ? undefined : String(walls),
    costs: costs === undefined ? undefined : String(costs),
  } as const;
}

function cellFrom(typed: PuzzleOptions[string], field: string): Cell | undefined {
  if (typed === undefined) return undefined;
  const numbers = numbersIn(String(typed));
  if (numbers?.length === 2) return [numbers[0], numbers[1]];
  throw badOption(field, `write a column and a row, as in 3,4, not ${cite(String(typed))}`);
}

/** The maps that came from `--map`, whose instances are printed without them. */
const givenApart = new WeakSet<GridMap>();
let latest:
  | { text: string; walls?: string; costs?: string; marked: MarkedMap; remarks: Remark[] }
  | undefined;

/** The map of `--map`, which is read once however many instances are made from it. */
function mapOption(options: PuzzleOptions, tell?: Tell): MarkedMap {
  const text = options.map;
  const { walls, costs } = settingsFrom(options);
  if (typeof text !== 'string') {
    throw refusal('there is no map; draw one, as in "S.#/..G"', {
      option: 'map',
      value: 'FILE',
      note: 'to read one',
    });
  }
  if (latest?.text !== text || latest.walls !== walls || latest.costs !== costs) {
    try {
      const remarks: Remark[] = [];
      latest = {
        text,
        walls,
        costs,
        remarks,
        marked: readMarkedMap(text, { walls, costs }, (remark) => remarks.push(remark)),
      };
    } catch (error) {
      throw faultInOption('map', error);
    }
    givenApart.add(latest.marked.map);
  }
  for (const remark of latest.remarks) {
    tell?.(remarkOnOption('map', withWays(remark, latest.marked.map, options)));
  }
  return latest.marked;
}
