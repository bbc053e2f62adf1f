// What the page calls its controls, so that advice can name them as the reader sees them.
import type { OptionWording, PuzzleOption } from '@statespace/core';
import { capitalised, spaced } from '@statespace/text';
import { heuristicLabel } from './puzzles.js';

export interface Control {
  readonly label: string;
  /** For a menu: its labels, by value. */
  readonly choices?: Readonly<Record<string, string>>;
}

export const RULES = {
  ties: {
    label: 'Ties go to',
    choices: {
      'high-g': 'The highest g',
      fifo: 'The oldest (FIFO)',
      lifo: 'The newest (LIFO)',
      alphabetical: 'The first alphabetically',
      path: 'The first path alphabetically',
    },
  },
  goalTest: {
    label: 'Goal test',
    choices: { generate: 'When generated', expand: 'When expanded' },
  },
  duplicates: {
    label: 'Duplicates',
    choices: {
      none: 'Drop none',
      parent: 'Drop the parent',
      path: 'Drop states on the path',
      generated: 'Drop all generated before',
      expanded: 'Drop all expanded before',
      reopen: 'Reopen when cheaper',
    },
  },
} satisfies Record<string, Control>;

/** The options of built-in puzzles that are menus. */
export const MENUS = {
  cost: {
    label: 'A move costs',
    usual: 'unit',
    choices: { unit: 'One', tile: 'The number on its tile' },
  },
  moveNames: {
    label: 'Moves are named',
    usual: 'blank',
    choices: { blank: 'By the blank: u l r d', tile: 'By the tile: 7 left' },
  },
  ways: { label: 'Moves', usual: '4', choices: { 4: 'Four ways', 8: 'Eight ways' } },
} satisfies Record<string, Control & { usual: string }>;

/** `exactNames` is "Exact names". */
export const labelOf = (option: string): string => capitalised(spaced(option));

/** Words an option as its control. `offered` are the puzzle's own options. */
export const asControl =
  (puzzle: string, offered: Record<string, PuzzleOption>, hasMenus: boolean): OptionWording =>
  (option, value) => {
    if (option === 'heuristic' && value) return `the heuristic “${heuristicLabel(puzzle, value)}”`;
    const controls: Record<string, Control | undefined> = { ...RULES, ...(hasMenus && MENUS) };
    const isShown = controls[option] || option === 'moveOrder' || option in offered;
    if (!isShown) return undefined;
    const { label, choices } = controls[option] ?? { label: labelOf(option) };
    return `“${value === undefined ? label : `${label}: ${choices?.[value] ?? value}`}”`;
  };
