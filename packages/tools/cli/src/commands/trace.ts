import type { Command } from 'commander';
import { wholeNumber } from '../flags/values.js';
import { puzzleCommand, subjectOf } from '../flags/puzzle-command.js';
import {
  addEngineFlags,
  addLimitFlags,
  addRuleFlags,
  choiceOption,
} from '../flags/search-flags.js';

export function addTrace(program: Command): void {
  const command = puzzleCommand(program, 'trace').description('show a search step by step');

  addRuleFlags(addLimitFlags(addEngineFlags(command)))
    .addOption(
      choiceOption(
        '--format <format>',
        'a table, plain or for notes; the order of expansion; the events; or a tree for Graphviz',
        'table markdown latex order jsonl dot',
      ).default('table'),
    )
    .option('--max-steps <n>', 'cut the trace after this many expansions', wholeNumber(1), 1000)
    .option(
      '--frontier <n>',
      'the most waiting states to list in a row of the table',
      wholeNumber(1),
      12,
    )
    .action(async () => {
      const { runTrace } = await import('../trace/run-trace.js');
      await runTrace(await subjectOf(command), command.opts());
    });
}
