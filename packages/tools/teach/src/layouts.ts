// All that follows from the `layout` in an engine's description.
import type { EngineDescription } from '@statespace/core/engine';

export interface LayoutTraits {
  readonly hasFrontier: boolean;
  /** What a priority queue orders its nodes by. Only such a frontier has ties to break. */
  readonly ranksBy?: 'f' | 'depth';
  /** What its expansions fall into. */
  readonly groupsBy?: 'layers' | 'passes';
}

/** The texts serve an engine that brings no pseudocode. They use the marks of `pseudocode.ts`. */
interface Layout {
  readonly traits: LayoutTraits;
  /** The procedure in prose, for a quiz. */
  readonly procedure: string;
  readonly pseudocode: string;
}

const frontierLoop = (take: string, add: string) => `
  frontier ← [start]                 # start
  while frontier is not empty:
    node ← take ${take}              # expand
      {ties}
    if node is a goal: return it     # goal goalTest=expand
    for each child of node:
      skip it if {duplicate}         # duplicate
      ${add}                         # generate improve reopen
      if it is a goal: return it     # goal goalTest=generate`;

const LAYOUTS: Record<EngineDescription['layout'], Layout> = {
  queue: {
    traits: { hasFrontier: true, groupsBy: 'layers' },
    procedure: 'Take states first in, first out.',
    pseudocode: frontierLoop('the oldest', 'add it at the back'),
  },
  'priority-queue': {
    traits: { hasFrontier: true, ranksBy: 'f' },
    procedure: 'Take the state with the lowest {f}.',
    pseudocode: frontierLoop('lowest {f}', 'put it in the frontier'),
  },
  stack: {
    traits: { hasFrontier: true, ranksBy: 'depth' },
    procedure: 'Take the deepest state.',
    pseudocode: frontierLoop('the deepest', 'put it in the frontier'),
  },
  passes: {
    traits: { hasFrontier: false, groupsBy: 'passes' },
    procedure:
      'Go depth first, and cut off any state whose {f} is above the bound. The first bound is ' +
      'that of S, and each later pass takes the least that was cut off.',
    pseudocode: `
      bound ← f(start), f = {f}        # first
      repeat: visit(start), then
        bound ← lowest f cut off       # again
      visit(node):                     # expand
        if node is a goal: return it   # goal goalTest=expand
        for each child of node:
          skip it if {duplicate}       # duplicate
          if it is a goal: return it   # goal goalTest=generate
          if f > bound: cut it off     # prune
          else: visit(child)           # generate`,
  },
  path: {
    traits: { hasFrontier: false },
    procedure: 'Go depth first.',
    pseudocode: `
      visit(start)                     # start
      visit(node):
        if node is a goal: return it   # goal goalTest=expand
        perhaps give it up             # prune
        for each child of node:        # expand
          skip it if {duplicate}       # duplicate
          list it, with f = {f}        # generate
          if it is a goal: return it   # goal goalTest=generate
        visit some of those listed`,
  },
};

export const layoutOf = ({ layout }: Pick<EngineDescription, 'layout'>): Layout => LAYOUTS[layout];

export const traitsOf = (description: EngineDescription): LayoutTraits =>
  layoutOf(description).traits;
