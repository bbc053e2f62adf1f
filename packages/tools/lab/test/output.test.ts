import { formatSummary, htmlReport, summarise, type RunRecord } from '@statespace/lab';
import { formatRuns } from '@statespace/lab/tools';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { counting, madeUpRuns, type Sketch } from './made-up-runs.js';

const pageOf = async (runs: RunRecord[]) => parseHTML(await htmlReport(runs)).document;
const named = (name: string) =>
  madeUpRuns(
    {
      [name]: [
        { estimates: [[5, 4]] },
        { cost: 9, instance: name, text: name },
        { status: 'failed', message: name },
      ],
      other: [{}, { cost: 7 }, {}],
    },
    { puzzle: name, options: { [name]: name }, files: { [name]: name } },
  );

test('the terminal table is aligned by what the eye sees, and obeys no control character', () => {
  const text = formatSummary(summarise(named('曼哈顿\x1b[2J\n')));
  const table = text.split('\n\n')[1].split('\n').slice(1);
  expect(table).toHaveLength(3);
  expect(new Set(table.map((line) => stringWidth(line))).size).toBe(1);
  expect(text).not.toContain('\x1b');
});

test('a name stays one cell of text in Markdown', () => {
  const text = formatSummary(summarise(named('a|b <script> *c* [d](e)')), { format: 'markdown' });
  expect(text).toContain('| a\\|b &lt;script&gt; \\*c\\* \\[d\\](e) |');
  expect(text).not.toContain('<script');
  const rows = text.split('\n\n')[2].split('\n');
  expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual([11, 11, 11, 11]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1+1'])('%j is no formula in CSV', (name) => {
  const [headings, row] = formatSummary(summarise(named(name)), { format: 'csv' }).split('\n');
  expect(headings).toMatch(/^engine,heuristic,tried,solved,cost,expanded/);
  expect(row.split(',').slice(0, 4)).toEqual(['a-star', `'${name.trim()}`, '3', '2']);
});

test('CSV gives the other tables on request, unrounded', () => {
  const summary = summarise(madeUpRuns({ b: counting(3), a: counting(1) }));
  const secondLine = (table: 'pairs' | 'depths') =>
    formatSummary(summary, { format: 'csv', table }).split('\n')[1];
  expect(secondLine('pairs')).toMatch(/^a-star a,a-star b,1,0\.333333333333333\d*,,,/);
  expect(secondLine('depths')).toMatch(/^5,1,a-star,b,5,3,/);
});

test('the report has the four kinds of plot as SVG that can be saved, and needs nothing else', async () => {
  const results = (scale: number): Sketch[] =>
    [4, 6, 8].map((cost) => ({ cost, nodes: scale * 2 ** cost, estimates: [[cost, cost - 1]] }));
  const page = await pageOf(madeUpRuns({ weak: results(30), strong: results(1) }));
  const links = [...page.querySelectorAll('figure a')];
  expect(links.map((link) => link.getAttribute('download'))).toEqual([
    'nodes-by-depth.svg',
    'solved-against-time.svg',
    'scatter-1.svg',
    'estimates-1.svg',
    'estimates-2.svg',
  ]);
  expect(page.querySelectorAll('figure svg')).toHaveLength(5);
  const saved = await (await fetch(links[0].getAttribute('href')!)).text();
  expect(saved).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(saved).toMatch(/>100<.*>1K<.*>a-star weak<.*>a-star strong</s);
  expect(page.querySelectorAll('script, link, [src], [href^=http]')).toHaveLength(0);
  expect(page.querySelector('.finding')!.textContent).toMatch(
    /^a-star strong expands the fewest.* 0.0333 times/,
  );
});

test('the verdict and its evidence use one measure', async () => {
  // The arithmetic means are 334 and 100, but the geometric mean of the ratios is 0.1.
  const runs = madeUpRuns({ steady: counting(100, 100, 100), uneven: counting(1, 1, 1000) });
  expect((await pageOf(runs)).querySelector('.finding')!.textContent).toMatch(
    /^a-star uneven expands the fewest states\. .* 0\.10* times .* a-star steady/,
  );
});

test('the verdict does not crown a contestant whose answers are worse', async () => {
  const hasty = Array(3).fill({ nodes: 2, cost: 6, guarantee: 'none' });
  const page = await pageOf(
    madeUpRuns({ hasty, weak: counting(80, 90, 70), strong: counting(9, 8, 9) }),
  );
  expect(page.querySelector('.finding')!.textContent).toMatch(
    /^a-star strong expands the fewest states of those with the cheapest .* a-star hasty expands fewer, but its solutions cost 20.0% more/,
  );
  expect(page.querySelector('[download="quality-against-effort.svg"]')).not.toBeNull();
});

test('the table of runs has the same columns for a run of any outcome', () => {
  const runs = madeUpRuns({
    'a,b': [{ cpuMs: 0.5 }, { status: 'failed', reason: 'hung', stats: undefined }],
  });
  const { data, errors } = Papa.parse(formatRuns(runs), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  expect(data).toEqual(
    JSON.parse(formatRuns(runs, { format: 'json' })).map((run: { instance: string }) => ({
      ...run,
      instance: Number(run.instance),
    })),
  );
  expect(data).toMatchObject([
    { heuristic: 'a,b', status: 'solved', reason: null, cost: 5, expanded: 10, cpuMs: 0.5 },
    { heuristic: 'a,b', status: 'failed', reason: 'hung', cost: null, expanded: null, cpuMs: null },
  ]);
});

test('a name stays text in the page and in the saved plots', async () => {
  const name = `"><script>&lt;'`;
  const page = await pageOf(named(name));
  expect(page.querySelectorAll('script')).toHaveLength(0);
  expect(page.querySelector('h1')!.textContent).toBe(name);
  expect([...page.querySelectorAll('svg text')].map((text) => text.textContent)).toContain(
    `a-star ${name}`,
  );
  for (const link of page.querySelectorAll('figure a')) {
    expect(await (await fetch(link.getAttribute('href')!)).text()).not.toContain('<script');
  }
});

test.each<[string, Sketch]>([
  ['nothing solved', { status: 'failed', message: 'no' }],
  ['a start that is the goal', { cost: 0, nodes: 0, ms: 0, estimates: [[0, 0]] }],
  ['an infinite estimate', { estimates: [[5, null]] }],
  ['no optimal engine', { guarantee: 'none' }],
])('%s leaves no NaN in any output', async (_, sketch) => {
  const runs = madeUpRuns({ a: [sketch, sketch], b: [sketch, sketch] });
  const page = (await htmlReport(runs)).replace(/base64,[^"]*/g, '');
  expect(page + formatSummary(summarise(runs))).not.toMatch(/NaN|undefined|null|∞/);
});

test('the report on 10,000 runs is small', async () => {
  const results = (scale: number): Sketch[] =>
    Array.from({ length: 2500 }, (_, at) => ({
      cost: 5 + (at % 20),
      nodes: scale * (at + 1),
      ms: scale + at / 7,
      estimates: [[5 + (at % 20), (at % 1000) / 200]],
    }));
  const page = await htmlReport(
    madeUpRuns({ a: results(1), b: results(2), c: results(3), d: results(4) }),
  );
  expect(page.length).toBeLessThan(1_000_000);
  expect(parseHTML(page).document.querySelectorAll('*').length).toBeLessThan(5000);
});

test('a report counts one of anything in the singular', async () => {
  const { body } = await pageOf(madeUpRuns({ high: [{ estimates: [[5, 6]] }] }));
  expect(body.textContent).toContain('1 instance · 1 run\n');
  expect(body.textContent).toContain('1 overestimate among 1 state.');
});

test("a sweep's provenance says that its instances are for each size", async () => {
  const sweep = { size: ['3', '4'] };
  const runs = sweep.size.flatMap((size) =>
    madeUpRuns({ h: counting(1, 2) }, { sweep, options: { size } }),
  );
  expect((await pageOf(runs)).querySelector('dl').textContent).toContain('2 for each size, hash');
});
