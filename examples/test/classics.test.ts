import { expect, onTestFinished, test, vi } from 'vitest';

async function printedBy(example: () => Promise<unknown>): Promise<string> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await example();
  return log.mock.calls.join('\n');
}

test('the magic square example gives the answer of the IOI task’s sample', async () => {
  const output = await printedBy(() => import('../magic-square.js'));
  expect(output).toContain('bfs: BCABCCB, 7 moves');
  expect(output.match(/, 7 moves/g)).toHaveLength(4);
  expect(output).toMatch(/40320 boards\.\n4 8 1 3 6 2 7 5: BC\n2 3 4 1 8 5 6 7: BBB$/);
});

test('the eight-puzzle example takes 31 moves, with less work for each better heuristic', async () => {
  const output = await printedBy(() => import('../eight-puzzle.js'));
  const work = [...output.matchAll(/: 31 moves, (\d+) expanded/g)].map(([, count]) =>
    Number(count),
  );
  expect(work).toHaveLength(3);
  expect(work).toEqual(work.toSorted((a, b) => b - a));
  expect(output).toContain('swapped: unsolvable');
  expect(output).toMatch(/181440 boards\.\n1 2 3 4 5 6 0 7 8: 2 moves, first r$/);
});
