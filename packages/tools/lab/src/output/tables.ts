// The tables of a summary, apart from any way of writing them.
import { compact, count, decimals, hyphenated, measured } from '@statespace/text';
import type { Table } from '@statespace/text/tables';
import type { Bests } from '../figures/bests.js';
import type { Entrant } from '../figures/grid.js';
import type { Pair } from '../figures/pairs.js';
import type { Quality } from '../figures/quality.js';
import type { Spread } from '../figures/spreads.js';
import type { Means, Standing } from '../figures/standings.js';
import { groupBy, verdictOn } from '../figures/statistics.js';
import type { Summary } from '../figures/summary.js';
import type { SweepFigures } from '../figures/sweeps.js';
import type { TableFigures } from '../figures/tables-used.js';
import { labelOf } from '../results/run.js';
import { hundredths, intervalText, meanCount, mebibytes } from './numbers.js';
import { figure, tableOf, text } from './table.js';

/** The tables that every experiment has. */
export type TableName = 'contestants' | 'pairs' | 'depths';

export type AnyTableName = TableName | 'spread' | 'quality' | 'best' | 'tables' | 'sweep';

export const TABLES: Record<AnyTableName, (summary: Summary) => Table[]> = {
  contestants: (summary) => [countsTable(summary), timesTable(summary)],
  best: (summary) => [bestsTable(summary)],
  spread: spreadTables,
  quality: (summary) => [qualityTable(summary)],
  tables: (summary) => [tablesTable(summary)],
  pairs: (summary) => [pairsTable(summary)],
  depths: depthTables,
  sweep: sweepTables,
};

const namesOf = ([first]: readonly Entrant[]) => [
  text<Entrant>('engine', ({ engine }) => engine),
  text<Entrant>('heuristic', ({ heuristic }) => heuristic),
  ...Object.keys(first?.rules ?? {}).map((name) =>
    text<Entrant>(hyphenated(name), ({ rules }) => rules![name]),
  ),
];

const standing = (heading: string, name: keyof Means, format: (value: number) => string) =>
  figure(heading, (item: Standing) => item[name], format);

const countsTable = ({ contestants }: Summary): Table =>
  tableOf('Mean counts', contestants, [
    ...namesOf(contestants),
    { heading: 'solved', cell: ({ solved, tried }: Standing) => `${solved}/${tried}` },
    ...(contestants.some(({ unfinished }) => unfinished > 0)
      ? [figure('unfinished', ({ unfinished }: Standing) => unfinished, count)]
      : []),
    standing('cost', 'cost', hundredths),
    standing('expanded', 'expanded', meanCount),
    standing('generated', 'generated', meanCount),
    standing('stored', 'stored', meanCount),
    standing('branching', 'branchingFactor', hundredths),
    standing('h(start)', 'startEstimate', hundredths),
  ]);

function timesTable({ contestants, experiment }: Summary): Table {
  const spread = figure(
    'spread',
    ({ fastestMs, slowestMs }: Standing) => (fastestMs === null ? null : [fastestMs, slowestMs!]),
    (ends) => ends.map(measured).join(' to '),
  );
  return tableOf('Times in ms: the mean search, and all the work apart from it', contestants, [
    ...namesOf(contestants),
    text('path', ({ path }) => path),
    standing('search', 'ms', measured),
    ...(experiment.repeat > 1 ? [spread] : []),
    standing('cpu', 'cpuMs', measured),
    standing('nodes/s', 'nodesPerSecond', compact),
    standing('peak MiB', 'peakBytes', mebibytes),
    figure('preparing', ({ prepareMs }) => prepareMs, count),
    figure('warm-up', ({ warmUpMs }) => warmUpMs, count),
  ]);
}

function spreadTables({ spreads }: Summary): Table[] {
  const across = (title: string, name: Spread['figure'], format: (value: number) => string) =>
    tableOf(
      `${title}, across instances`,
      spreads.filter((spread) => spread.figure === name),
      [
        ...namesOf(spreads),
        figure('least', ({ least }) => least, format),
        figure('25%', ({ lowerQuartile }) => lowerQuartile, format),
        figure('median', ({ median }) => median, format),
        figure('75%', ({ upperQuartile }) => upperQuartile, format),
        figure('most', ({ most }) => most, format),
      ],
    );
  return [
    across('States expanded', 'expanded', count),
    across('Search time in ms', 'ms', measured),
  ];
}

function qualityTable({ quality }: Summary): Table {
  const ratio = (value: number) => decimals(value, 3);
  return tableOf('Cost divided by the least cost', quality, [
    ...namesOf(quality),
    { heading: 'optimal', cell: ({ optimal, instances }: Quality) => `${optimal}/${instances}` },
    figure('mean', ({ meanRatio }) => meanRatio, ratio),
    figure('worst', ({ worstRatio }) => worstRatio, ratio),
    figure('expanded', ({ expanded }) => expanded, meanCount),
  ]);
}

const bestsTable = ({ bests }: Summary): Table =>
  tableOf('Best solutions, finished or not: means over the instances where each found one', bests, [
    ...namesOf(bests),
    { heading: 'found', cell: ({ found, tried }: Bests) => `${found}/${tried}` },
    figure('cost', ({ cost }) => cost, hundredths),
    figure(
      'over cheapest',
      ({ meanRatio }) => meanRatio,
      (ratio) => decimals(ratio, 3),
    ),
    figure('first ms', ({ firstMs }) => firstMs, measured),
    figure('unfinished', ({ unfinished }) => unfinished, count),
    figure('their bound', ({ lowerBound }) => lowerBound, hundredths),
  ]);

function tablesTable({ tables }: Summary): Table {
  const size = (heading: string, name: 'bytes' | 'states') =>
    tables.some((table) => name in table)
      ? [figure(heading, (table: TableFigures) => table[name], count)]
      : [];
  return tableOf('Tables: their size, and the time to build them once', tables, [
    ...namesOf(tables),
    ...Object.keys(tables[0]?.options ?? {}).map((name) =>
      text<TableFigures>(hyphenated(name), ({ options }) => options![name]),
    ),
    text('table', ({ name }) => name),
    ...size('bytes', 'bytes'),
    ...size('states', 'states'),
    figure('build ms', ({ buildMs }) => buildMs, count),
  ]);
}

function pairsTable({ pairs }: Summary): Table {
  const ratio = (heading: string, name: 'expanded' | 'ms') => [
    figure(heading, (pair: Pair) => pair[name]?.mean ?? null, measured),
    figure('95% interval', (pair: Pair) => pair[name], intervalText),
  ];
  return tableOf(
    'Pairs: the geometric mean of A / B, over the n instances that both solved',
    pairs,
    [
      text('A', ({ a }) => a),
      text('B', ({ b }) => b),
      figure('n', ({ instances }) => instances, count),
      ...ratio('expanded', 'expanded'),
      text('A expands', ({ expanded }) => verdictOn(expanded)),
      ...ratio('time', 'ms'),
    ],
  );
}

function depthTables({ depths, contestants }: Summary): Table[] {
  const byDepth = (title: string, name: keyof Means, format: (value: number) => string) =>
    tableOf(title, depths, [
      figure('depth', ({ depth }) => depth, count),
      figure('n', ({ instances }) => instances, count),
      ...contestants.map((contestant, column) =>
        figure(
          labelOf(contestant),
          (row: Summary['depths'][0]) => row.contestants[column][name],
          format,
        ),
      ),
    ]);
  return [
    byDepth('Mean states generated, by depth', 'generated', count),
    byDepth('Effective branching factor, by depth', 'branchingFactor', hundredths),
  ];
}

function sweepTables({ sweeps }: Summary): Table[] {
  return [...groupBy(sweeps, ({ parameter }) => hyphenated(parameter))].flatMap(
    ([parameter, all]) => {
      const rows = [...groupBy(all, ({ value }) => value).values()];
      const byValue = (title: string, name: keyof Means, format: (value: number) => string) =>
        tableOf(`${title}, by ${parameter}`, rows, [
          text(parameter, ([{ value }]) => value),
          figure('n', ([{ instances }]) => instances, count),
          ...rows[0].map((entrant, column) =>
            figure(labelOf(entrant), (row: SweepFigures[]) => row[column][name], format),
          ),
        ]);
      return [
        byValue('Mean states expanded', 'expanded', meanCount),
        byValue('Mean search time in ms', 'ms', measured),
      ];
    },
  );
}
