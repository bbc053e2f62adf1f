import { asFlag, loadPuzzle } from '@statespace/node/tools';
import { BUILT_IN_ENGINES, type AnyPuzzle, type NamedEngine } from '@statespace/solver';
import type { Command } from 'commander';
import { PUZZLE_NAMES, sourceOf } from '../built-in-puzzles.js';
import { judgeFormats } from '../judge-formats.js';
import { harmless, print } from '../output/print.js';

const row = (name: string, text: string): string => `  ${name.padEnd(20)} ${text}`.trimEnd() + '\n';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the puzzles, heuristics, engines and judge formats')
    .argument('[puzzle]', 'only this puzzle or file')
    .action(async (only?: string) =>
      print(harmless(only ? await about(only) : await everything())),
    );
}

async function about(name: string): Promise<string> {
  const puzzle: AnyPuzzle = (await loadPuzzle(sourceOf(name))).puzzle;
  const flags = Object.keys(puzzle.options ?? {}).map((option) => asFlag(option));
  return (
    row(puzzle.name, puzzle.description ?? '') +
    row('', `heuristics: ${['zero', ...Object.keys(puzzle.heuristics ?? {})].join(', ')}`) +
    (flags.length > 0 ? row('', `flags: ${flags.join(', ')}`) : '')
  );
}

function engineRow(name: string, { guarantee, usesHeuristic, description }: NamedEngine): string {
  const { parameter, aliases = [], needsConsistency } = description ?? {};
  const setting = typeof parameter?.default === 'boolean' ? parameter.option : parameter?.example;
  const remarks = [
    usesHeuristic && `uses a ${needsConsistency ? 'consistent ' : ''}heuristic`,
    parameter && `${parameter.isRequired ? 'needs' : 'takes'} a parameter: ${name}:${setting ?? 1}`,
    aliases.length > 0 && `also called ${aliases.join(', ')}`,
  ];
  return row(name, `${guarantee.padEnd(13)} ${remarks.filter(Boolean).join('; ')}`);
}

async function everything(): Promise<string> {
  const puzzles = await Promise.all(PUZZLE_NAMES.map(about));
  const known = [...BUILT_IN_ENGINES].map(([name, engine]) => engineRow(name, engine));
  const formats = Object.entries(await judgeFormats()).map(([name, { description }]) =>
    row(name, description),
  );
  return [
    `Puzzles (or a .ts, .js or .mjs file)\n${puzzles.join('')}`,
    `Engines, and what they guarantee (or a file)\n${known.join('')}`,
    `Judge formats\n${formats.join('')}`,
  ].join('\n');
}
