import { check } from '@statespace/check';
import { aStar, greedy } from '@statespace/core';
import { estimates, graphProblem, puzzle, romania } from '@statespace/graph';
import { describe, expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';

const solve = (...args: string[]) =>
  JSON.parse(statespace(['solve', 'graph', ...args, '--json']).stdout);

describe('the map of Romania', () => {
  // The routes and costs are those of Russell and Norvig's chapter 3.
  test('gives the routes of the textbook', () => {
    const problem = graphProblem(romania);
    expect([problem.graph.nodes.length, problem.graph.edges.length]).toEqual([20, 23]);
    expect(aStar(problem, { heuristic: estimates })).toMatchObject({
      states: ['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Pitesti', 'Bucharest'],
      cost: 418,
    });
    expect(greedy(problem, { heuristic: estimates })).toMatchObject({
      moves: ['Sibiu', 'Fagaras', 'Bucharest'],
      cost: 450,
    });
  });

  test('passes the checks, with an estimate for every town', () => {
    const problem = graphProblem(romania);
    expect(problem.estimates.size).toBe(20);
    expect(check(problem, { heuristic: estimates }).findings).toEqual([]);
  });

  test('is solved by name from any folder', () => {
    const { status, stdout } = statespace(['solve', 'graph', 'romania'], { cwd: folderWith() });
    expect(status).toBe(0);
    expect(stdout).toMatch(/a-star with estimates[^]*Rimnicu Vilcea, Pitesti[^]*418/);
  });
});

describe('estimates', () => {
  test('stay for another start, and for the same goal named again', () => {
    expect(solve('romania', '--start', 'Sibiu', '--goal', 'Bucharest')).toMatchObject({
      heuristic: 'estimates',
      cost: 80 + 97 + 101,
    });
  });

  test('are dropped for another goal, and refused if asked for', () => {
    const args = ['romania', '--start', 'Bucharest', '--goal', 'Zerind,Oradea'];
    expect(solve(...args)).toMatchObject({ heuristic: 'zero', cost: 101 + 97 + 80 + 151 });
    const { status, stderr } = statespace(['solve', 'graph', ...args, '--heuristic', 'estimates']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/estimates are for Bucharest/);
    expect(estimates('Arad', graphProblem(romania, { goals: ['Arad'] }))).toBe(0);
  });

  test('in a text with no goal hold only for a goal that they put at 0', () => {
    const text = 'S-A A-B h(S)=2 h(A)=1 h(B)=0';
    expect(graphProblem(text, { goals: ['B'] }).estimates.size).toBe(3);
    expect(graphProblem(text, { goals: ['A'] }).estimates.size).toBe(0);
  });

  test('that overestimate are not used by default, and void the guarantee when used', () => {
    const text = 'S>G:4 S>A:1 A>G:1, h(A)=9';
    expect(solve(text)).toMatchObject({ cost: 2, guarantee: 'least-cost' });
    expect(solve(text, '--engine', 'a-star')).toMatchObject({
      cost: 4,
      guarantee: 'none',
      warning: expect.stringContaining('h(A) is 9, but a goal is only 1 away'),
    });
  });

  test('that overestimate are found by check without being named', () => {
    const { status, stdout } = statespace(['check', 'graph', 'S>G:4 S>A:1 A>G:1 h(A)=9', '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).findings).toContainEqual(
      expect.objectContaining({ kind: 'inadmissible', state: 'A' }),
    );
  });

  test('that differ from a sum only by rounding keep the guarantee', () => {
    expect(solve('S>A:0.1 A>G:0.7, h(S)=0.8, h(A)=0.7')).toMatchObject({
      heuristic: 'estimates',
      guarantee: 'least-cost',
    });
  });
});

describe('a CSV on the command line', () => {
  const run = (content: string | Uint8Array, ...args: string[]) =>
    statespace(['solve', 'graph', '--file', 'roads.csv', ...args], {
      cwd: folderWith({ 'roads.csv': content }),
    });

  test('is one-way, with a hint, until --undirected', () => {
    const csv = Buffer.from('\ufeffFrom;To;Cost\r\n東京;"Paris, TX";2,5\r\n', 'utf16le');
    const ends = ['--start', 'Paris, TX', '--goal', '東京'];
    expect(run(csv, ...ends).stdout).toMatch(/unsolvable[^]*--undirected/);
    expect(run(csv, ...ends, '--undirected').stdout).toMatch(/cost +2\.5/);
  });

  test('hints at names that differ only in case', () => {
    expect(run('A,b,1\nB,C,1', '--start', 'A', '--goal', 'C').stdout).toMatch(/"b" and "B"/);
  });

  test.each([
    ['S,G,1', [], /--start/],
    ['Arad,Sibiu,1', ['--start', 'Arad', '--goal', 'Sibu'], /did you mean Sibiu\?/],
    ['A,B,1\nB,C,far', ['--start', 'A', '--goal', 'C'], /roads\.csv:2: the cost "far"/],
  ])('exits with 2 for %j %j', (csv, args, message) => {
    expect(run(csv, ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

test('explore counts a graph, and asks for one if given none', () => {
  expect(JSON.parse(statespace(['explore', 'graph', 'romania', '--json']).stdout).states).toBe(20);
  expect(statespace(['explore', 'graph']).status).toBe(2);
});

test('a large whole estimate that is slightly too high is not put down to rounding', () => {
  const text = 'S>A:1 A>G:2000000000 S>G:2000000002 h(A)=2000000002';
  const warningOf = (graph: string) => puzzle.warnOfHeuristic!('estimates', graphProblem(graph));
  expect(solve(text).cost).toBe(2000000001);
  expect(warningOf(text)).toMatch(/h\(A\) is 2000000002/);
  expect(warningOf('S>A:0.1 A>G:0.7 h(S)=0.8')).toBeUndefined();
});
