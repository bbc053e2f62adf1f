import { InputError } from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { abridged, cite, type ReadReport, type Line } from '@statespace/text/reading';
import { checkWidth, mapOfRows, type Cell, type MarkedMap } from '../map.js';
import { MARKS, rowsOf } from './rows.js';

type Role = 'wall' | 'floor' | 'water' | 'start' | 'goal' | 'start and goal';

const WALLS = '#@OT%█';
const FLOOR = '. ';

/** Reads a maze. `walls` replaces the usual walls, and makes floor of whatever else is no mark. */
export function readDrawing(
  text: string,
  walls: string | undefined,
  report: ReadReport,
): MarkedMap & { legend: string } {
  if (walls === '' || /[.\s]/.test(walls ?? '')) {
    throw badOption('walls', 'write the characters that are walls; a dot or a space is never one');
  }
  const rows = rowsOf(text, walls ?? '', report);
  const roles = rolesIn(rows, walls);
  const marks: { start?: Cell; goal?: Cell } = {};
  const width = rows[0].content.length;

  const letters = rows.map(({ content, line }, y) => {
    const row = content.replace(/[^]/g, (char, x: number) => {
      const role = roles.get(char);
      if (role === 'floor') return '.';
      if (role === 'water') return char;
      if (role === 'wall') return walls !== undefined ? '@' : '@OT'.includes(char) ? char : '#';
      if (role === undefined) {
        throw new InputError(
          `${cite(char)} in column ${x + 1} of the map is no terrain; write . for open ground and # for a wall`,
          line,
          { remedies: [{ option: 'walls', note: 'to name the walls, and make all else floor' }] },
        );
      }
      for (const end of ['start', 'goal'] as const) {
        if (!role.includes(end)) continue;
        if (marks[end]) {
          throw new InputError(
            `the drawing has a second ${end}, ${char}; mark one, or keep the Moving AI header if the letter is terrain`,
            line,
            { remedies: [{ option: 'walls', note: 'if it is a wall' }] },
          );
        }
        marks[end] = [x, y];
      }
      return '.';
    });
    checkWidth(row, width, line);
    return row;
  });
  return { map: mapOfRows(letters), ...marks, legend: legendOf(roles) };
}

/** What each character of the drawing stands for, in the order of the legend. */
function rolesIn(rows: Line[], walls: string | undefined): Map<string, Role> {
  const all = rows.map(({ content }) => content).join('');
  const roles = new Map<string, Role>();
  const assign = (chars: Iterable<string>, role: Role) => {
    for (const char of chars) if (!roles.has(char) && all.includes(char)) roles.set(char, role);
  };
  if (walls === undefined && !/[#%.]/.test(all)) {
    assign('1', 'wall');
    assign('0', 'floor');
  }
  // A map is printed with @ for its walls, and must read back under the same option.
  assign(walls === undefined ? WALLS : `${walls}@`, 'wall');
  // Pacman's goal is its one dot.
  if (all.includes('P') && all.includes(' ') && all.indexOf('.') === all.lastIndexOf('.'))
    assign('.', 'goal');
  for (const [role, chars] of Object.entries(MARKS)) assign(chars, role as Role);
  assign(walls === undefined ? FLOOR : new Set(all.split('')), 'floor');
  assign('W', 'water');
  return roles;
}

function legendOf(roles: Map<string, Role>): string {
  const charsOf = (role: Role) => [...roles.keys()].filter((char) => roles.get(char) === role);
  return [...new Set(roles.values())]
    .map((role) => `${role} ${abridged(charsOf(role).map(cite))}`)
    .join(', ');
}
