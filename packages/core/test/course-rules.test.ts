import {
  aStar,
  bfs,
  dfs,
  idaStar,
  uniformCost,
  type CourseRules,
  type Engine,
  type SearchOptions,
} from '@statespace/core';
import { expect, test } from 'vitest';
import {
  forAll,
  graphCases,
  graphOf,
  heuristicOf,
  problemOf,
} from '../../test-support/graph-oracle.js';
import { expectPromiseKept } from './promises.js';
import { completeEngines } from '../../test-support/engines.js';

const TIES = ['high-g', 'fifo', 'lifo', 'alphabetical', 'path'] as const;
const DUPLICATES = ['none', 'parent', 'path', 'generated', 'expanded', 'reopen'] as const;
const COMBINATIONS = TIES.flatMap((ties) =>
  (['generate', 'expand'] as const).flatMap((goalTest) =>
    DUPLICATES.flatMap((duplicates) =>
      [undefined, (a: number, b: number) => b - a].map((moveOrder) => ({
        ties,
        goalTest,
        duplicates,
        moveOrder,
      })),
    ),
  ),
);

function accepts(name: string, { duplicates, goalTest }: Required<CourseRules<number>>): boolean {
  if (name === 'bidirectional-bfs') {
    return goalTest === 'generate' && ['generated', 'reopen'].includes(duplicates);
  }
  if (name === 'bidirectional-a-star') return goalTest === 'expand' && duplicates === 'reopen';
  if (name === 'anytime') {
    return goalTest === 'expand' && !['generated', 'expanded'].includes(duplicates);
  }
  const holdsOnlyItsPath = /^(ida-star|iterative-deepening|rbfs|dfbnb|depth-limited)/.test(name);
  return !holdsOnlyItsPath || ['none', 'parent', 'path'].includes(duplicates);
}

function expansions(engine: Engine, text: string, options: SearchOptions<string, number>): string {
  let order = '';
  engine(problemOf(graphOf(text)), {
    ...options,
    observer: ({ type, state }) => type === 'expand' && (order += state),
  });
  return order;
}

test.each(completeEngines)(
  '%s keeps the guarantee that it reports under any rules',
  (name, engine) => {
    const accepted = COMBINATIONS.filter((rules) => accepts(name, rules as never));
    for (const rules of COMBINATIONS.filter((rules) => !accepted.includes(rules))) {
      expect(() => engine(problemOf(graphOf('S>G')), rules)).toThrow(/cannot follow/);
    }
    forAll(graphCases(), 40, ({ graph, estimates }) => {
      const problem = problemOf(graph);
      for (const rules of accepted) {
        // A tree search may go round a cycle for ever.
        const mayNotEnd = rules.duplicates === 'none' || rules.duplicates === 'parent';
        const maxNodes = mayNotEnd ? 40 : undefined;
        const result = engine(problem, {
          ...rules,
          maxNodes,
          heuristic: heuristicOf({ graph, estimates }),
        });
        if (!mayNotEnd || result.status !== 'stopped') expectPromiseKept(graph, problem, result);
      }
    });
  },
);

test('A* that never reopens fails on an inconsistent heuristic, and promises nothing', () => {
  const problem = problemOf(graphOf('S>A:5 S>B:1 B>A:2 A>G:6'));
  const heuristic = (node: string) => (node === 'B' ? 7 : 0);
  const rules = { heuristic, duplicates: 'expanded' } as const;
  expect(aStar(problem, rules)).toMatchObject({ cost: 11, guarantee: 'none' });
  expect(uniformCost(problem, rules)).toMatchObject({ cost: 9, guarantee: 'least-cost' });
});

test.each(Object.entries({ aStar, idaStar }))(
  '%s that tests on generation takes the dear way, and promises nothing',
  (_, engine) => {
    const result = engine(problemOf(graphOf('S>G:9 S>A:2 A>G:3')), { goalTest: 'generate' });
    expect(result).toMatchObject({ cost: 9, guarantee: 'none' });
  },
);

test('BFS that tests on expansion expands the rest of a layer first', () => {
  expect(expansions(bfs, 'S>a S>b a>G', {})).toBe('Sa');
  expect(expansions(bfs, 'S>a S>b a>G', { goalTest: 'expand' })).toBe('Sab');
});

test.each([
  ['high-g', 'Sbdac'],
  ['fifo', 'Scbad'],
  ['lifo', 'Sdabc'],
  ['alphabetical', 'Sabcd'],
] as const)('ties under %s go in the order %s', (ties, order) => {
  const estimates: Record<string, number> = { S: 0, c: 2, b: 0, a: 2, d: 1 };
  const heuristic = (node: string) => estimates[node];
  expect(expansions(aStar, 'S>c:1 S>b:3 S>a:1 S>d:2', { ties, heuristic })).toBe(order);
});

test.each([
  ['none', 'SabSbSaa'],
  ['parent', 'SabbaSSa'],
  ['path', 'Sabba'],
  ['generated', 'Sab'],
  ['expanded', 'Sab'],
] as const)('BFS round a triangle with duplicates %s expands %s', (duplicates, order) => {
  expect(expansions(bfs, 'S-a S-b a-b', { duplicates, maxNodes: 8 })).toBe(order);
});

test('DFS follows the first move as deep as it goes', () => {
  expect(expansions(dfs, 'S>a S>b S>c a>c c>d', {})).toBe('Sacdb');
  expect(expansions(dfs, 'S>a S>b S>c a>c c>d', { duplicates: 'generated' })).toBe('Sabcd');
});

test('a move order may be a partial list, a comparison, or alphabetical by state', () => {
  const text = 'S>n10 S>n9 S>a';
  expect(expansions(bfs, text, { moveOrder: [2] })).toBe('San10n9');
  expect(expansions(bfs, text, { moveOrder: (a, b) => b - a })).toBe('San9n10');
  expect(expansions(bfs, text, { ties: 'alphabetical' })).toBe('San9n10');
});
