import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../packages/test-support/command.js';
import { ROOT } from '../entry-points.js';
import { brokenLinks } from '../manual/links.js';
import { allPages, manualPages } from '../manual/pages.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('a link is broken if its file or its heading is missing', () => {
  const folder = folderWith({
    'a.md': [
      '# Top',
      '[1](#top) [2](b.md#check---engine-file) [3](https://example.com/x#y)',
      '[4](#bottom) [5](c.md) [6](b.md#comment)',
      '```\n[7](in-a-fence.md)\n```',
    ].join('\n'),
    'b.md': '## `check --engine FILE`\n\n```sh\n# comment\n```\n',
  });
  expect(brokenLinks(join(folder, 'a.md'))).toEqual(['#bottom', 'c.md', 'b.md#comment']);
});

test.each(allPages())('the links of %s lead somewhere', (page) => {
  expect(brokenLinks(join(ROOT, page))).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const readme = read('README.md');
  const pages = manualPages().filter((page) => page !== 'README.md');
  expect(pages.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test('every export has its line in the reference', async () => {
  const reference = read('docs/reference/api.md');
  const files = Object.values(JSON.parse(read('package.json')).exports);
  const modules = files
    .filter((file) => file.endsWith('.js'))
    .map((file) => import(join(ROOT, file)));
  const names = (await Promise.all(modules)).flatMap(Object.keys);
  expect(names).toContain('aStar');
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
