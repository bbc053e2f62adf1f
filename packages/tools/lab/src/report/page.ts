import type { OptionWording } from '@statespace/core';
import { count, counted } from '@statespace/text';
import { markup, Markup } from '@statespace/text/html';
import type { Table } from '@statespace/text/tables';
import type { Grid } from '../figures/grid.js';
import { summaryOf, type Summary } from '../figures/summary.js';
import { forEachSize, headlineOf } from '../output/headline.js';
import { TABLES, type AnyTableName } from '../output/tables.js';
import { labelOf } from '../results/run.js';
import { seriesOf, type Figure } from './canvas.js';
import { findingOf, ranking, unfinishedLeaderOf } from './finding.js';
import { costAgainstTime } from './plots/cost-against-time.js';
import { nodesByDepth, solvedAgainstTime } from './plots/effort.js';
import { estimatesAgainstDistance } from './plots/estimates.js';
import { qualityAgainstEffort } from './plots/quality.js';
import { scatters } from './plots/scatters.js';
import { againstParameters } from './plots/sweep.js';
import { STYLE } from './style.js';

/** More would bury the rest of the page; the text formats give them all. */
const MOST_DEPTH_ROWS = 40;

export function pageOf(grid: Grid, wording?: OptionWording): string {
  const summary = summaryOf(grid, wording);
  const { experiment, contestants, depths, warnings } = summary;
  const [leader] = ranking(grid, summary);
  const findings = [findingOf(grid, summary), unfinishedLeaderOf(summary)].filter(Boolean);
  const hasDepthTables = depths.length > 1 && depths.length <= MOST_DEPTH_ROWS;
  const tables = (name: AnyTableName) => {
    const filled = TABLES[name](summary).filter(({ rows }) => rows.length > 0);
    return (
      filled.length > 0 &&
      markup`<div class="beside">${filled.map((table) => tableOf(table))}</div>`
    );
  };
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${experiment.puzzle}: engines and heuristics compared</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
<p class="kicker">Engines and heuristics compared</p>
<h1>${experiment.puzzle}</h1>
<p class="lead">${headlineOf(summary)} · ${counted(summary.runs, 'run')}</p>
${summary.disagreements.map(({ message }) => markup`<div class="card alert error"><p><b>Error.</b> ${message}</p></div>`)}
${warnings.length > 0 && markup`<div class="card alert">${warnings.map((warning) => markup`<p><b>Warning.</b> ${warning}</p>`)}</div>`}
${findings.map((finding) => markup`<div class="card finding"><p>${finding}</p></div>`)}
<h2>Results</h2>
${TABLES.contestants(summary).map((table) => tableOf(table, true))}
${tables('best')}
<ul class="notes">${summary.notes.map((note) => markup`<li>${note}</li>`)}</ul>
${section('The sweep', '', againstParameters(summary), 'wide')}
${tables('sweep')}
${section('Effort', '', [...costAgainstTime(grid), ...nodesByDepth(grid, summary), ...solvedAgainstTime(grid), ...qualityAgainstEffort(summary)], 'wide')}
${tables('quality')}
${summary.commonInstances > 1 && tables('spread')}
${tables('tables')}
${hasDepthTables && tables('depths')}
${
  leader !== undefined &&
  section(
    `${labelOf(contestants[leader])} against the rest`,
    'Each dot is an instance. Below the diagonal, the rival expanded more states.',
    scatters(grid, leader),
  )
}
${tables('pairs')}
${section(
  'Estimate against true distance',
  'From the starts and from states along optimal solutions; a larger dot stands for more states. A perfect heuristic lies on the diagonal, and an admissible one never above it.',
  estimatesAgainstDistance(grid),
)}
<h2>Provenance</h2>
<dl class="card">${provenanceOf(summary)}</dl>
</main>
</body>
</html>
`.source;
}

function section(title: string, lead: string, figures: readonly Figure[], layout = '') {
  if (figures.length === 0) return undefined;
  return markup`<h2>${title}</h2>${lead !== '' && markup`<p class="lead">${lead}</p>`}
<div class="plots ${layout}">${figures.map(figureOf)}</div>`;
}

function figureOf({ name, title, caption, svg }: Figure): Markup {
  const file = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  return markup`<figure>
<header><h3>${title}</h3><a download="${name}.svg" href="${file}">Save SVG</a></header>
<div role="img" aria-label="${title}">${new Markup(svg)}</div>
<figcaption><span>${caption}</span></figcaption>
</figure>`;
}

function tableOf({ title, columns, rows }: Table, hasSwatches = false): Markup {
  const kind = (column: number) => (columns[column].isText ? 'text' : 'number');
  const swatch = (row: number) =>
    markup`<span class="swatch" style="background:${seriesOf('', row).colour}"></span>`;
  const cellsOf = (cells: readonly string[], row: number) =>
    cells.map(
      (cell, column) =>
        markup`<td class="${kind(column)}">${hasSwatches && column === 0 && swatch(row)}${cell}</td>`,
    );
  return markup`<div class="card" tabindex="0"><table>
<caption>${title}</caption>
<thead><tr>${columns.map(({ heading }, column) => markup`<th scope="col" class="${kind(column)}">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((cells, row) => markup`<tr>${cellsOf(cells, row)}</tr>\n`)}</tbody>
</table></div>`;
}

function provenanceOf({ experiment, machines }: Summary): Markup[] {
  const { version, instances, repeat, plain, files } = experiment;
  const facts = {
    Software: [`statespace ${version}${plain ? ', all on the plain path' : ''}`],
    Instances: [`${count(instances.count)}${forEachSize(experiment)}, hash ${instances.hash}`],
    Repetitions: [count(repeat)],
    Machine: machines.map(
      ({ cpu, cores, system, node, jobs }) =>
        `${cpu}, ${counted(cores, 'core')}, ${system}, Node ${node}, ${counted(jobs, 'run')} at a time`,
    ),
    Files: Object.entries(files).map(([file, hash]) => `${file}, hash ${hash}`),
  };
  return Object.entries(facts)
    .filter(([, lines]) => lines.length > 0)
    .map(
      ([term, lines]) => markup`<dt>${term}</dt>${lines.map((line) => markup`<dd>${line}</dd>`)}`,
    );
}
