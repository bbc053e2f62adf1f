import type { CourseRules } from '@statespace/core';

/** Engines of one family share their pseudocode and the chart that shows their idea. */
export type Family = 'layers' | 'two-sided' | 'best-first' | 'passes';

type Rules = Required<Omit<CourseRules<unknown>, 'moveOrder'>>;

/** What the page says of an engine. */
export interface EngineNotes extends Rules {
  readonly label: string;
  readonly family: Family;
  /** How it works out f. */
  readonly f: string;
  /** Its f only stands for taking the deepest state first. */
  readonly isDepthFirst?: boolean;
}

const USUAL: Rules = { ties: 'high-g', goalTest: 'expand', duplicates: 'reopen' };
const QUEUE: Rules = { ties: 'fifo', goalTest: 'generate', duplicates: 'generated' };
const PATH: Rules = { ...USUAL, duplicates: 'path' };

/** The engines on offer, each with the rules that it follows unless told otherwise. */
export const ENGINES = {
  bfs: { ...QUEUE, label: 'BFS', family: 'layers', f: 'depth' },
  'bidirectional-bfs': { ...QUEUE, label: 'Bidirectional BFS', family: 'two-sided', f: 'depth' },
  'a-star': { ...USUAL, label: 'A*', family: 'best-first', f: 'g + h' },
  'ida-star': { ...PATH, label: 'IDA*', family: 'passes', f: 'g + h' },
  'uniform-cost': { ...USUAL, label: 'Uniform cost', family: 'best-first', f: 'g' },
  greedy: { ...USUAL, label: 'Greedy', family: 'best-first', f: 'h', duplicates: 'generated' },
  'weighted-a-star': { ...USUAL, label: 'Weighted A*', family: 'best-first', f: 'g + w × h' },
  dfs: {
    ...USUAL,
    label: 'DFS',
    family: 'best-first',
    f: '−depth',
    isDepthFirst: true,
    ties: 'fifo',
    duplicates: 'expanded',
  },
  'iterative-deepening': { ...PATH, label: 'Iterative deepening', family: 'passes', f: 'depth' },
} satisfies Record<string, EngineNotes>;

export type EngineName = keyof typeof ENGINES;
