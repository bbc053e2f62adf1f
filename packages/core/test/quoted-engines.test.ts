import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('the manual quotes A* and IDA* as they are', () => {
  const quotes = [
    ...read('../../../docs/guides/read-the-engines.md').matchAll(/```ts\n([^]*?)```/g),
  ];
  expect(quotes).toHaveLength(2);
  expect(read('../src/engines/a-star.ts')).toContain(quotes[0][1]);
  expect(read('../src/engines/ida-star.ts')).toContain(quotes[1][1]);
});
