import { bidirectionalAStar } from '@statespace/core';
import { estimates, graphProblem, romania } from '@statespace/graph';
import { expect, test } from 'vitest';

const search = (text: string) => bidirectionalAStar(graphProblem(text), { heuristic: estimates });

test("Romania's estimates are consistent, so a search from both ends proves the book's 418", () => {
  expect(search(romania)).toMatchObject({ cost: 418, guarantee: 'least-cost' });
});

test.each(['S>A:1 A>G:5 h(S)=6', 'A-S:1 A>G:5 h(S)=6', 'S>G:2 h(G)=1'])(
  '%s is not consistent, so nothing is claimed',
  (text) => {
    expect(search(text)).toMatchObject({ status: 'solved', guarantee: 'none' });
  },
);
