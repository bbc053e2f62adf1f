// The flags that say how to search, shared by every command that does.
import { availableParallelism } from 'node:os';
import { unknownName, type CourseRules } from '@statespace/core';
import { RULE_CHOICES, type Setup } from '@statespace/solver';
import { Option, type Command } from 'commander';
import { runOption, withRun } from './run-flag.js';
import { seconds, wholeNumber } from './values.js';
import type { Subject } from './puzzle-command.js';

export interface SearchFlags extends Omit<CourseRules<unknown>, 'moveOrder'> {
  readonly engine?: string;
  readonly heuristic?: string;
  readonly run?: string;
  readonly maxNodes?: number;
  readonly maxStored?: number;
  readonly timeout?: number;
  readonly moveOrder?: string;
}

const MOST_JOBS = 1024;

export function addEngineFlags(command: Command): Command {
  return command
    .option('--engine <name>', 'an engine (see statespace list) or a file; default: the best one')
    .option(
      '--heuristic <name>',
      "zero, one of the puzzle's, or a .ts, .js or .py file; default: the best one",
    )
    .addOption(runOption());
}

export function addLimitFlags(command: Command): Command {
  return command
    .optionsGroup('Limits:')
    .option('--max-nodes <n>', 'stop a search after this many expansions', wholeNumber(0))
    .option('--max-stored <n>', 'stop a search that would hold more states', wholeNumber(1))
    .option('--timeout <seconds>', 'stop a search after this long', seconds)
    .optionsGroup('Options:');
}

export function addRuleFlags(command: Command): Command {
  const rule = (flags: string, description: string, choices: string[]) =>
    choiceOption(flags, description, choices.join(' '));
  return command
    .optionsGroup('Course rules:')
    .option('--move-order <moves>', 'try moves in this order, as in udlr or up,down')
    .addOption(rule('--ties <rule>', 'which equal f goes first', RULE_CHOICES.ties))
    .addOption(rule('--goal-test <when>', 'when to test for the goal', RULE_CHOICES.goalTest))
    .addOption(rule('--duplicates <rule>', 'which children to drop', RULE_CHOICES.duplicates))
    .optionsGroup('Options:');
}

export const jobsOption = (description: string, byDefault = availableParallelism()): Option =>
  new Option('--jobs <n>', description).argParser(wholeNumber(1, MOST_JOBS)).default(byDefault);

/** A flag that takes one of the words in `words`, and suggests the nearest after a slip. */
export function choiceOption(flags: string, description: string, words: string): Option {
  const choices = words.split(' ');
  const option = new Option(flags, description).choices(choices);
  return option.argParser((value) => {
    if (choices.includes(value)) return value;
    throw unknownName(option.long!, value, choices);
  });
}

export function limitsFrom({ maxNodes, maxStored, timeout }: SearchFlags): Setup['limits'] {
  return { maxNodes, maxStored, timeoutMs: timeout === undefined ? undefined : timeout * 1000 };
}

export function setupFrom(
  { source, options }: Pick<Subject, 'source' | 'options'>,
  flags: SearchFlags,
): Setup {
  const { engine, moveOrder, ties, goalTest, duplicates } = flags;
  const [heuristic] = withRun(flags.heuristic === undefined ? [] : [flags.heuristic], flags.run);
  const rules = { moveOrder, ties, goalTest, duplicates };
  return { puzzle: source, options, engine, heuristic, limits: limitsFrom(flags), rules };
}
