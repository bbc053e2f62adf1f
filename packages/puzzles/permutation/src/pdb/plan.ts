// Which tables to use, and how that is written after `pdb:`.
//
//   1+2+3/4+5+6    two tables, of three pieces each
//   0+1+2/0+3+4    two that are added, if piece 0 is a sliding blank
//   1+2+twists     these pieces, and the twists of all the pieces in their orbit
//   1@12           the piece 1 that belongs in cell 12, if other orbits have a piece 1 too
//   1+2+3~8        up to eight look-ups in all, through the puzzle's symmetries
import { InputError } from '@statespace/core';
import { pieceOf } from '../position.js';
import type { Homes } from '../homes.js';
import type { Pattern } from './pattern.js';

export interface TablePlan {
  readonly patterns: readonly Pattern[];
  /** Without it, each table is looked up once. */
  readonly views?: number;
}

const TWISTS = 'twists';

const labelAt = (cell: number, { rules }: Homes) => String(rules.labels[pieceOf(rules.goal[cell])]);
const calledBy = (label: string, homes: Homes) =>
  homes.pieces.filter((home) => labelAt(home, homes) === label);

export function patternText({ pieces, allTwists }: Pattern, homes: Homes): string {
  const names = pieces.map((home) => {
    const label = labelAt(home, homes);
    return calledBy(label, homes).length > 1 ? `${label}@${home}` : label;
  });
  return [...names, ...(allTwists ? [TWISTS] : [])].join('+');
}

export const planText = ({ patterns, views }: TablePlan, homes: Homes): string =>
  patterns.map((pattern) => patternText(pattern, homes)).join('/') + (views ? `~${views}` : '');

export function readPlan(text: string, homes: Homes): TablePlan {
  const refusal = (fault: string) =>
    new InputError(`pdb:${text}: ${fault}; name each table's pieces, as in pdb:1+2+3/4+5+6`);

  function piecesCalled(name: string): number[] {
    const [, label, cell] = /^(.*?)(?:@(\d+))?$/s.exec(name)!;
    const pieces = calledBy(label, homes).filter(
      (home) => cell === undefined || homes.orbits[home] === homes.orbits[Number(cell)],
    );
    if (pieces.length === 0) throw refusal(`there is no piece "${name}"`);
    return pieces;
  }

  const [, tables, views] = /^(.*?)(?:~([1-9]\d*))?$/s.exec(text)!;
  const patterns = tables.split('/').map((table) => {
    const names = table.split('+').map((name) => name.trim());
    const allTwists = names.length > 1 && names.at(-1) === TWISTS;
    const pieces = names.slice(0, allTwists ? -1 : undefined).flatMap(piecesCalled);
    const twice = pieces.find((home, place) => pieces.indexOf(home) < place);
    if (twice !== undefined) throw refusal(`a table has piece ${labelAt(twice, homes)} twice`);
    return { pieces: pieces.sort((a, b) => a - b), allTwists };
  });
  return { patterns, views: views === undefined ? undefined : Number(views) };
}
