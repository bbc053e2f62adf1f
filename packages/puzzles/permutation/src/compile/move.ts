// Checks one declared move. Each message names the cell; the caller adds the move's name.
import { InputError } from '@statespace/core';
import type { PermutationMove, Piece } from '../declaration.js';
import { content, identity, pieceOf } from '../position.js';
import { bothOf, type Action, type Board, type Guard } from '../rules.js';
import { isRecord, refuseStrangers, shown } from './board.js';

export function actionOf(move: PermutationMove<Piece>, board: Board): Action {
  if (!isRecord(move)) {
    throw new InputError(`${shown(move)} is not a move; write it as in { cycles: [[0, 1]] }`);
  }
  refuseStrangers(move, 'member', ['cycles', 'twists', 'when', 'cost']);
  const { cycles = [], twists = {}, when = {}, cost = 1 } = move;
  if (!Number.isFinite(cost) || cost < 0) {
    throw new InputError(`its cost is ${shown(cost)}; give a finite number, 0 or more`);
  }
  const effect = effectOf(cycles, board);
  for (const [cell, twist] of byCell(twists, 'twists', board)) {
    effect[cell] = content(pieceOf(effect[cell]), twistIn(cell, twist, board));
  }
  return { effect, guards: guardsOf(byCell(when, 'when', board), board), cost };
}

function confirmCell(cell: unknown, member: string, { goal }: Board): void {
  if (Number.isInteger(cell) && (cell as number) in goal) return;
  throw new InputError(
    `${member} names cell ${shown(cell)}, but the cells are 0 to ${goal.length - 1}`,
  );
}

function byCell<T>(given: Record<number, T | undefined>, member: string, board: Board) {
  if (!isRecord(given) && !Array.isArray(given)) {
    throw new InputError(`${member} is ${shown(given)}; give it by cell, as in { 0: 1 }`);
  }
  return Object.entries(given).map(([key, value]): [number, T] => {
    confirmCell(/^-?\d+$/.test(key) ? Number(key) : key, member, board);
    return [Number(key), value!];
  });
}

function effectOf(cycles: readonly (readonly number[])[], board: Board): number[] {
  const { orientations } = board;
  if (!Array.isArray(cycles) || !cycles.every(Array.isArray)) {
    throw new InputError(`cycles is ${shown(cycles)}; give a list of lists, as in [[0, 1]]`);
  }
  const listed = new Set<number>();
  for (const cell of cycles.flatMap((cycle) => [...cycle])) {
    confirmCell(cell, 'cycles', board);
    if (listed.has(cell)) throw new InputError(`cycles names cell ${cell} twice; name it once`);
    listed.add(cell);
  }
  const effect = identity(orientations.length);
  for (const cycle of cycles) {
    for (const [place, from] of cycle.entries()) {
      const to = cycle[(place + 1) % cycle.length];
      effect[to] = content(from);
      if (orientations[from] === orientations[to]) continue;
      throw new InputError(
        `it takes a piece from cell ${from} to cell ${to}, whose orientations differ ` +
          `(${orientations[from]} and ${orientations[to]}); make them equal`,
      );
    }
  }
  return effect;
}

function twistIn(cell: number, twist: number, { orientations }: Board): number {
  const k = orientations[cell];
  if (!Number.isInteger(twist)) {
    throw new InputError(`it twists cell ${cell} by ${shown(twist)}; give a whole number`);
  }
  if (k === 1 && twist !== 0) {
    throw new InputError(`it twists cell ${cell}, which has 1 orientation; declare orientations`);
  }
  return ((twist % k) + k) % k;
}

function guardsOf(wanted: readonly [number, Piece][], board: Board): readonly Guard[] {
  return wanted.reduce((guards: readonly Guard[], [cell, label]) => {
    const piece = board.labels.indexOf(label);
    const more = piece >= 0 && bothOf(guards, [{ cell, piece }], board);
    if (more) return more;
    const has = piece < 0 ? 'no such piece' : `only ${board.copies[piece]} of it`;
    throw new InputError(`when asks for ${shown(label)} in cell ${cell}, but goal has ${has}`);
  }, []);
}
