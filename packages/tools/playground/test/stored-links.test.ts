import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../src/view/link.js';

const links = readFileSync(new URL('fixtures/version-1-links.txt', import.meta.url), 'utf8');

/** Every field but the version, which a link that is written anew may raise. */
function fieldsOf(link) {
  const { v, ...fields } = Object.fromEntries(new URLSearchParams(link.slice(1)));
  return fields;
}

test.each(links.trim().split('\n'))('link %# of version 1 loses no field', (link) => {
  expect(fieldsOf(writeLink(readLink(link)))).toMatchObject(fieldsOf(link));
});
