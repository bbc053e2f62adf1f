import { asFlag, loadPuzzle } from '@statespace/node/tools';
import { BUILT_IN_ENGINES, type AnyPuzzle, type NamedEngine } from '@statespace/solver';
import { inColumns } from '@statespace/text/columns';
import type { Command } from 'commander';
import { PUZZLE_FILE, PUZZLE_NAMES, sourceOf } from '../built-in-puzzles.js';
import { judgeFormats } from '../judge-formats.js';
import { harmless, print } from '../output/print.js';

type ListRow = string[];

const listOf = (rows: ListRow[]): string =>
  inColumns(rows.map((row) => ['', ...row])).join('\n') + '\n';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the puzzles, heuristics, engines and judge formats')
    .argument('[puzzle]', 'only this puzzle or file')
    .action(async (only?: string) =>
      print(harmless(only ? listOf(await about(only)) : await everything())),
    );
}

async function about(name: string): Promise<ListRow[]> {
  const puzzle: AnyPuzzle = (await loadPuzzle(sourceOf(name))).puzzle;
  const flags = Object.keys(puzzle.options ?? {}).map((option) => asFlag(option));
  return [
    [puzzle.name, puzzle.description ?? ''],
    ['', `heuristics: ${['zero', ...Object.keys(puzzle.heuristics ?? {})].join(', ')}`],
    ...(flags.length > 0 ? [['', `flags: ${flags.join(', ')}`]] : []),
  ];
}

function engineRow(name: string, { guarantee, usesHeuristic, description }: NamedEngine): ListRow {
  const { parameter, aliases = [], needsConsistency, improves } = description ?? {};
  const setting = typeof parameter?.default === 'boolean' ? parameter.option : parameter?.example;
  const remarks = [
    usesHeuristic && `uses a ${needsConsistency ? 'consistent ' : ''}heuristic`,
    improves && 'finds better and better solutions',
    parameter && `${parameter.isRequired ? 'needs' : 'takes'} a parameter: ${name}:${setting ?? 1}`,
    aliases.length > 0 && `also called ${aliases.join(', ')}`,
  ];
  return [name, guarantee, remarks.filter(Boolean).join('; ')];
}

async function everything(): Promise<string> {
  const puzzles = await Promise.all(PUZZLE_NAMES.map(about));
  const known = [...BUILT_IN_ENGINES].map(([name, engine]) => engineRow(name, engine));
  const formats = Object.entries(await judgeFormats()).map(([name, { description }]) => [
    name,
    description,
  ]);
  return [
    `Puzzles (or ${PUZZLE_FILE})\n${listOf(puzzles.flat())}`,
    `Engines, and what they guarantee (or a file)\n${listOf(known)}`,
    `Judge formats\n${listOf(formats)}`,
  ].join('\n');
}
