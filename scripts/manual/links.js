import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const FENCE = /^( *)(`{3,}).*\n[^]*?^\1\2 *$/gm;

const proseOf = (file) => readFileSync(file, 'utf8').replace(FENCE, '');

/** GitHub makes a heading's anchor by dropping its punctuation and turning spaces into hyphens. */
function anchorsOf(file) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The relative links of a page that lead to no file, or to no heading of another page. */
export function brokenLinks(page) {
  const links = [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [path, anchor] = link.split('#');
    const file = path === '' ? page : resolve(dirname(page), path);
    if (!existsSync(file)) return true;
    return anchor !== undefined && file.endsWith('.md') && !anchorsOf(file).includes(anchor);
  });
}
