import { aStar, bfs, bidirectionalBfs, idaStar, uniformCost } from '@statespace/core';
import { graphProblem, puzzle, readGraph, romania } from '@statespace/graph';
import { expect, test } from 'vitest';
import { refusalOf } from '../../../test-support/refusal.js';
import { withRemarks } from '../../../test-support/remarks.js';
import { edgesIn } from './reading.js';

const messageFor = (text: string) => refusalOf(() => readGraph(text))?.[0];

test('goal names one goal', () => {
  expect(aStar(graphProblem(romania, { start: 'Sibiu', goal: 'Arad' })).cost).toBe(140);
  expect(() => graphProblem(romania, { goal: 'Arad', goals: ['Iasi'] })).toThrow(/not both/);
});

test('undirected holds for a graph that was read before', () => {
  const problem = graphProblem(readGraph('G -> S: 3'), { undirected: true });
  expect(aStar(problem).cost).toBe(3);
});

test.each([
  ['graphProblem', (options) => graphProblem(romania, options)],
  ['graphProblem of a graph', (options) => graphProblem(readGraph(romania), options)],
  ['readGraph', (options) => readGraph(romania, options)],
  ['puzzle.parse', (options) => puzzle.parse(romania, options)],
])('%s refuses an unknown option', (_, call) => {
  expect(() => call({ undirectd: true })).toThrow(/no option "undirectd"; did you mean undirected/);
});

test.each([aStar, bfs, bidirectionalBfs, idaStar, uniformCost])(
  'a start that is put in afterwards must be a node (%#)',
  (engine) => {
    for (const text of [romania, 'S -> Arad; nodes: G']) {
      expect(() => engine({ ...graphProblem(text), start: 'arad' })).toThrow(
        /no node "arad"; did you mean Arad/,
      );
    }
  },
);

test.each([
  ['LINK,A,B,a0,a1\n0,1,2,4,0.5\n1,1,3,9,0.25\n2,2,3,3,0.125', '"LINK", "A", "B", "a0", "a1"'],
  ['0,1,2,4,0.5\n1,1,3,9,0.25\n2,2,3,3,0.125', 'the columns 1 to 5'],
  ['from,to,toll,fuel\nA,B,1,2', '"from", "to", "toll", "fuel"'],
])('the hint for %j lists the columns and guesses no roles', (text, columns) => {
  expect(messageFor(text)).toContain('--columns FROM,TO,COST');
  expect(messageFor(text)).toContain(columns);
});

test.each(['01', '+1', '001.0'])('%s beside 1 in a table is a likely slip', (name) => {
  const text = `${name} 2 5\n2 3 5\n1 3 20`;
  expect(messageFor(text)).toContain(`"1" looks like "${name}"`);
  expect(readGraph(text, { exactNames: true }).nodes).toHaveLength(4);
});

test('leading zeros are kept where they are no slip', () => {
  expect(edgesIn('01 02 5\n02 10 5')).toEqual(['01>02 5', '02>10 5']);
  expect(edgesIn('version 1; 01 - 1: 5')).toEqual(['01=1 5']);
});

test.each([
  ['{"nodes":[1,2,3],"edges":[[1,2],[2,3]]}', /"edges" is a list of edges/],
  ['{"nodes":[{"id":1}],"links":[{"source":1,"target":2}]}', /"links" is a list of edges/],
  ['{0:[(5,1)],1:[(5,2)],2:[]}', /"\(5,1\)" seems to have its cost first/],
])('refuses %j', (text, message) => expect(messageFor(text)).toMatch(message));

test.each([
  ['{0:[(1,1)],1:[(2,1)]}', ['0>1 1', '1>2 1']],
  ['{0:[(5,1)],1:[(5,2)],2:[],5:[]}', ['0>5 1', '1>5 2']],
  ['{"links":[["home",2]],"edges":["home"]}', ['links>home 2', 'edges>home 1']],
])('reads %j', (text, edges) => expect(edgesIn(text)).toEqual(edges));

test('the summary says which number of a pair is the neighbour', () => {
  const { summary } = withRemarks((tell) => readGraph('{0:[(1,5)],1:[]}', {}, tell));
  expect(summary).toContain('"(1,5)", the first number is the neighbour');
});
