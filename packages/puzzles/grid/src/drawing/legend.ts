// What each character of a drawing stands for.
import { abridged, cite } from '@statespace/text/reading';
import { DIGIT_COSTS, type CostsBySign } from '../costs.js';
import type { SignRow } from './matrix.js';

type Role = 'wall' | 'floor' | 'water' | 'start' | 'goal' | 'start and goal';

/** What the user has said about the characters of a map. */
export interface NamedSigns {
  /** These replace the usual walls, and make floor of whatever else is no mark. */
  readonly walls: string | undefined;
  readonly costs: CostsBySign;
}

export interface Legend {
  /** In the order in which the summary lists them. A character that is missing is an error. */
  readonly roles: ReadonlyMap<string, Role>;
  /** Where it is not 1. A number of a matrix that is missing is its own cost. */
  readonly costs: CostsBySign;
  /** Whether the map is a maze in which 1 was taken for a wall. */
  readonly isBinary: boolean;
  /** Whether numbers are read as costs. */
  readonly hasNumbers: boolean;
}

export const MARKS = { start: 'SAP', goal: 'GBE', 'start and goal': '*' } as const;
const WALLS = '#@OT%█';
const FLOOR = '. ';

/** Every character that can have a meaning without an option. */
export const USUAL = `${Object.values(MARKS).join('')}F${WALLS}xX${FLOOR}W0123456789`;

export function legendOf(rows: readonly SignRow[], { walls, costs: named }: NamedSigns): Legend {
  const all = rows.map(charactersOf).join('');
  const isOnce = (char: string) =>
    all.includes(char) && all.indexOf(char) === all.lastIndexOf(char);
  const hasAny = (chars: string) => [...chars].some((char) => all.includes(char));
  const roles = new Map<string, Role>();
  const assign = (chars: Iterable<string>, role: Role) => {
    for (const char of chars) if (!roles.has(char) && all.includes(char)) roles.set(char, role);
  };
  const isUnnamed = (char: string) => !named.has(char) && !walls?.includes(char);
  const hasNumbers =
    hasAny([...'23456789'].filter(isUnnamed).join('')) ||
    rows.some(({ cells }) => typeof cells !== 'string' && cells.some((c) => typeof c === 'number'));

  for (const [sign, cost] of named) {
    // A mark that stands once is still the mark. `G` all over the map is grass.
    const isMark = (char: string) => isOnce(char) && /[SAPGBEF*]/.test(char);
    if (typeof sign !== 'string') continue;
    if (cost === Infinity) assign(sign, 'wall');
    else if (!isMark(sign)) assign(sign, 'floor');
  }
  const isMaze = walls === undefined && !hasNumbers && !hasAny('#%.');
  const isBinary =
    isMaze && !named.has('1') && (hasAny('0') || (roles.size === 0 && !hasAny('xX')));
  if (isBinary) assign('1', 'wall');
  if (isMaze) assign('0', 'floor');
  // A map is printed with @ for its walls, and must read back under the same option.
  assign(walls === undefined ? WALLS : `${walls}@`, 'wall');
  // Beside other walls, an x may as well mark a treasure or a trap.
  if (walls === undefined && ![...roles.values()].includes('wall')) assign('xX', 'wall');
  // Pacman's goal is its one dot.
  if (hasAny('P') && hasAny(' ') && isOnce('.')) assign('.', 'goal');
  for (const [role, chars] of Object.entries(MARKS)) assign(chars, role as Role);
  // Many an F is forest or frozen ground, so only a single one is the finish, and only if it is needed.
  if (isOnce('F') && ![...roles.values()].some((role) => role.includes('goal')))
    assign('F', 'goal');

  const floor =
    walls === undefined ? [...FLOOR, ...DIGIT_COSTS.keys(), ...named.keys()] : all.split('');
  // Among costs, a 0 may be a wall, free or plain floor. It gets no role, so the user is asked.
  assign(
    [...new Set(floor)]
      .map(String)
      .filter((char) => char.length === 1 && (char !== '0' || !hasNumbers)),
    'floor',
  );
  assign('W', 'water');
  return { roles, costs: new Map([...DIGIT_COSTS, ...named]), isBinary, hasNumbers };
}

const charactersOf = ({ cells }: SignRow): string =>
  typeof cells === 'string'
    ? cells
    : cells.filter((cell) => typeof cell === 'string' && cell.length === 1).join('');

/** The legend in words, for the line that says how the map was read. */
export function describeLegend({ roles, hasNumbers }: Legend, { costs }: NamedSigns): string {
  const isListed = (char: string) =>
    roles.get(char) !== 'floor' || !(costs.has(char) || (hasNumbers && /\d/.test(char)));
  const charsOf = (role: Role) =>
    [...roles.keys()].filter((char) => roles.get(char) === role && isListed(char));
  return [...new Set(roles.values())]
    .filter((role) => charsOf(role).length > 0)
    .map((role) => `${role} ${abridged(charsOf(role).map(cite))}`)
    .concat(hasNumbers ? 'numbers are costs' : [])
    .join(', ');
}
