// Checks a declaration's cells and pieces. It may come from JavaScript, so no type is trusted.
import { InputError, unknownName } from '@statespace/core';
import { count } from '@statespace/text';
import type { PermutationDeclaration, Piece } from '../declaration.js';
import { MOST_CELLS, MOST_ORIENTED_CELLS } from '../limits.js';
import { content } from '../position.js';
import type { Board } from '../rules.js';
import { isWord } from '../text/words.js';

export const shown = (value: unknown): string =>
  typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);

export const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.prototype.toString.call(value) === RECORD;
const RECORD = '[object Object]';

/** A misspelt member would otherwise declare another puzzle in silence. */
export function refuseStrangers(given: object, kind: string, known: readonly string[]): void {
  const stranger = Object.keys(given).find((key) => !known.includes(key));
  if (stranger !== undefined) throw unknownName(kind, stranger, known);
}

export function boardOf({ goal, orientations = 1 }: PermutationDeclaration<Piece>): Board {
  if (!Array.isArray(goal) || goal.length === 0) {
    throw new InputError('goal must list the piece in each cell, as in [1, 2, 3]');
  }
  if (goal.length > MOST_CELLS) {
    throw new InputError(`there are ${count(goal.length)} cells, and the limit is ${MOST_CELLS}`);
  }
  const labels = [...new Set<Piece>(goal)];
  for (const label of labels) {
    const fault = faultOfLabel(label, labels);
    if (fault) {
      throw new InputError(`goal has ${shown(label)} in cell ${goal.indexOf(label)}; ${fault}`);
    }
  }
  return {
    goal: goal.map((label) => content(labels.indexOf(label))),
    orientations: orientationsOf(orientations, goal.length),
    labels,
    copies: labels.map((label) => goal.filter((other) => other === label).length),
  };
}

function faultOfLabel(label: Piece, labels: readonly Piece[]): string | undefined {
  const isName = Number.isFinite(label) || typeof label === 'string';
  if (!isName || !isWord(String(label)) || /[+@~]/.test(String(label))) {
    return 'a piece is a number, or a word without spaces or punctuation';
  }
  const hasTwin = typeof label === 'number' && labels.includes(String(label));
  return hasTwin ? `it also has "${label}", so write both the same way` : undefined;
}

function orientationsOf(given: number | readonly number[], cells: number): number[] {
  const each: number[] = Array.isArray(given) ? [...given] : new Array(cells).fill(given);
  if (each.length !== cells) {
    throw new InputError(`orientations lists ${each.length} cells, but goal has ${cells}`);
  }
  const bad = each.findIndex((k) => !Number.isInteger(k) || k < 1);
  if (bad >= 0) {
    throw new InputError(
      `orientations gives cell ${bad} ${shown(each[bad])}; give a whole number, 1 for no twists`,
    );
  }
  const total = each.reduce((sum, k) => sum + k);
  if (total <= MOST_ORIENTED_CELLS) return each;
  throw new InputError(
    `the cells have ${count(total)} orientations in all, and the limit is ${count(MOST_ORIENTED_CELLS)}`,
  );
}
