import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { aStar, check, greedy } from 'statespace';
import { eightPuzzle } from 'statespace/eight-puzzle';
import { programHeuristic, pythonHeuristic } from 'statespace/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { lacksPython, pythonCanRun } from '../../../test-support/find-python.js';

function closedLater(heuristic) {
  onTestFinished(() => heuristic.close());
  return heuristic;
}

const python = (text, options?) =>
  closedLater(pythonHeuristic(join(folderWith({ 'h.py': text }), 'h.py'), options));
const returning = (value, before = '') => python(`${before}\ndef heuristic(s): return ${value}`);

function logged() {
  const lines = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((_, text) => lines.push(text));
  onTestFinished(() => spy.mockRestore());
  return lines;
}

const toTen = {
  start: 0,
  isGoal: (n) => n === 10,
  moves: (n) => (n < 10 ? [1, 3] : []),
  apply: (n, add) => n + add,
};

describe.skipIf(lacksPython)('a heuristic in Python', () => {
  test('gets the findings that it gets in TypeScript', () => {
    const report = (heuristic) => check(toTen, { heuristic }).findings;
    const findings = report(returning('s % 4 * 3'));
    expect(findings.map(({ kind }) => kind)).toContain('inadmissible');
    expect(findings).toEqual(report((n) => (n % 4) * 3));
    expect(report(returning('random.random()', 'import random'))).toContainEqual(
      expect.objectContaining({ kind: 'nondeterministic' }),
    );
  });

  test('an exception counts only on a state whose estimate the search uses', () => {
    const heuristic = returning('1 // (s - 12) * 0');
    const inTypeScript = (n) => (n === 12 ? expect.unreachable() : 0);
    const fromNine = { ...toTen, start: 9 };
    const options = { goalTest: 'generate' };
    expect(greedy(fromNine, { ...options, heuristic: inTypeScript }).cost).toBe(1);
    expect(greedy(fromNine, { ...options, heuristic }).cost).toBe(1);
    expect(() => aStar(fromNine, { heuristic })).toThrow(/ZeroDivisionError.*: 12\)$/);
  });

  test('math.inf is a dead end', () => {
    const heuristic = returning('math.inf if s % 3 == 2 else 0', 'import math');
    expect(heuristic(2)).toBe(Infinity);
    expect(aStar(toTen, { heuristic }).states.some((n) => n % 3 === 2)).toBe(false);
  });

  test('anything that Python takes for a number is one', () => {
    const numbers = '[Fraction(1, 4), True, 2**70, 0.1 + 0.2, 1e-7][s]';
    const heuristic = returning(numbers, 'from fractions import Fraction');
    expect([0, 1, 2, 3, 4].map((n) => heuristic(n))).toEqual([0.25, 1, 2 ** 70, 0.1 + 0.2, 1e-7]);
  });

  test.skipIf(!pythonCanRun('import numpy'))("NumPy's numbers are numbers", () => {
    const numbers =
      '[np.int8(3), np.float32(0.5), np.float64(2), np.inf, np.array(4), np.True_][s]';
    const heuristic = returning(numbers, 'import numpy as np');
    expect([0, 1, 2, 3, 4, 5].map((n) => heuristic(n))).toEqual([3, 0.5, 2, Infinity, 4, 1]);
  });

  test('lists arrive as tuples, every state can be a key, and the problem is data', () => {
    const heuristic = python(`def heuristic(state, problem):
    assert state == ((1, 2), {"a": ("é[",)}, None, True) and state in {state}
    return problem.rows + problem["goals"][0][1]`);
    const state = [Uint8Array.of(1, 2), { a: ['é['] }, null, true];
    expect(heuristic(state, eightPuzzle('123405786'))).toBe(5);
    expect(heuristic(state, { rows: 10, goals: [[0, 1]] })).toBe(11);
  });

  test('whatever it prints goes to standard error', () => {
    const lines = logged();
    const heuristic = python(`import os
print("[1]")
def heuristic(s):
    print("ü", end="")
    os.write(1, b"[2]\\n")
    return 7`);
    expect([heuristic(0), heuristic(0)]).toEqual([7, 7]);
    expect(lines.join('\n')).toMatch(/\[1\][^]*\[2\][^]*ü/);
  });

  const BODY = 'def heuristic(s):\n    return 7\n';
  const DECORATOR = 'def logged(f): return lambda *args: f(*args)\n@logged\n';
  test.each([
    ['a byte order mark and CRLF', { 'h.py': `\ufeff# é\n${BODY}`.replaceAll('\n', '\r\n') }],
    ['UTF-16', { 'h.py': Buffer.from(`\ufeff${BODY}`, 'utf16le') }],
    ['spaces in its path', { 'Zoë Li/my work (1).py': BODY }],
    ['the name of a module that it imports', { 'random.py': `from random import choice\n${BODY}` }],
    [
      'the name of a module that the shim imports',
      { 'json.py': `from json import loads\n${BODY}` },
    ],
    [
      'a neighbour of such a name',
      { 'h.py': 'from json import seven as heuristic', 'json.py': 'def seven(s): return 7' },
    ],
    [
      'classmates whose files are named after modules',
      {
        'h.py': `from heapq import heappush\nfrom random import choice\nimport shared\n${BODY}`,
        'heapq.py': BODY,
        'random.py': 'not even Python',
        'shared.py': '',
      },
    ],
    ['data beside it', { 'h.py': 'def heuristic(s): return int(open("n").read())', n: '7' }],
    ['a decorator of its own', { 'h.py': `${DECORATOR}${BODY}` }],
    ['that and the problem', { 'h.py': `${DECORATOR}def heuristic(s, p): return 7 + len(p)` }],
    ['a package beside it', { 'h.py': 'from lib.a import heuristic', 'lib/a.py': BODY }],
    ['closed its output', { 'h.py': `import sys\nsys.stdout.close()\nsys.stderr = None\n${BODY}` }],
    ['the problem as a keyword', { 'h.py': 'def heuristic(s, n=7, *, problem): return n' }],
    ['a main part', { 'h.py': `${BODY}if __name__ == "__main__":\n    input()` }],
    ['a second parameter of its own', { 'h.py': 'def heuristic(s, n=7): return n' }],
    [
      'a cache',
      { 'h.py': 'import functools\n@functools.lru_cache()\ndef heuristic(s, p): return 7' },
    ],
  ])('a file may have %s, and nothing is left beside it', (_, files) => {
    const folder = folderWith(files);
    const before = readdirSync(folder, { recursive: true });
    expect(closedLater(pythonHeuristic(join(folder, Object.keys(files)[0])))([1], {})).toBe(7);
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });

  test.each([
    [
      'def heuristic(s):\n  return 1 // (s - 3) * 0',
      /h\.py:2: ZeroDivisionError: .* heuristic: 3\)$/,
    ],
    ['def heuristic(s)', /h\.py:1: SyntaxError/],
    ['def h(s): return 0', /h\.py: has no function named heuristic/],
    ['def heuristic(s): pass', /h\.py: returned None, .* is a return missing\?/],
    ['def heuristic(s): return "3"', /h\.py: returned '3', which is not a number/],
    ['def heuristic(s): return float("nan")', /returned NaN for state 0/],
    ['import sys\nsys.exit(3)', /h\.py:2: SystemExit: exit\(3\) was called/],
    ['import os\ndef heuristic(s): os._exit(3)', /h\.py: exited with code 3 without answering/],
    ['name = input()', /h\.py:1: EOFError: input\(\) has nobody to ask/],
    ['def heuristic(s):\n  while True: print("x" * 999)', /h\.py: printed more than 1 MiB/],
    ['def heuristic(s): raise ValueError("a\\nb")', /h\.py:1: ValueError: a b \(state/],
  ])('the fault in %j is one clear line', (text, message) => {
    logged();
    expect(() => aStar(toTen, { heuristic: python(text) })).toThrow(message);
  });

  test('a hang ends at timeoutMs, and the next call starts afresh', () => {
    const heuristic = python('def heuristic(s):\n  while s: pass\n  return 7', { timeoutMs: 3000 });
    expect(() => heuristic(1)).toThrow('did not answer in 3 s');
    expect(heuristic(0)).toBe(7);
  });

  test('a state that JSON cannot carry is refused by name', () => {
    const heuristic = returning('0');
    expect(() => heuristic({ seen: new Set([1]) })).toThrow('JSON cannot carry a Set');
    expect(() => heuristic([1n])).toThrow('JSON cannot carry a bigint');
    expect(() => heuristic([NaN])).toThrow('JSON cannot carry NaN');
    expect(() => heuristic(new (class Board {})())).toThrow('JSON cannot carry a Board');
  });
});

describe('a program that speaks the protocol', () => {
  const answering = (reply) =>
    closedLater(
      programHeuristic([
        process.execPath,
        '-e',
        `require('readline').createInterface(process.stdin).on('line', (line) => {
          const states = JSON.parse(line);
          if (Array.isArray(states)) console.log(states.length ? ${reply} : '[]');
        })`,
      ]),
    );

  test('guides a search', () => {
    const heuristic = answering(
      'JSON.stringify(states.map((n) => (n > 10 ? "Infinity" : (10 - n) / 3)))',
    );
    expect(aStar(toTen, { heuristic }).cost).toBe(4);
    expect(heuristic(11)).toBe(Infinity);
  });

  test.each([
    ['"[1,2]"', 'gave 2 estimates for 1 state'],
    ['"[null]"', 'gave null, which is not a number'],
    ['"hello"', 'where a list of numbers was due; log to standard error'],
    ['`{"error":"no table"}`', 'no table (state at hand, in the heuristic: 0)'],
  ])('is told what is wrong with the reply %s', (reply, message) => {
    expect(() => answering(reply)(0)).toThrow(message);
  });
});
