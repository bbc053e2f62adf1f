// The flags that say how to search, shared by every command that does.
import { availableParallelism } from 'node:os';
import { unknownName, type CourseRules } from '@statespace/core';
import type { Setup } from '@statespace/solver';
import { Option, type Command } from 'commander';
import { seconds, wholeNumber } from './numbers.js';
import type { Subject } from './puzzle-command.js';

export interface SearchFlags extends Omit<CourseRules<unknown>, 'moveOrder'> {
  readonly engine?: string;
  readonly heuristic?: string;
  readonly maxNodes?: number;
  readonly maxStored?: number;
  readonly timeout?: number;
  readonly moveOrder?: string;
}

const MOST_JOBS = 1024;

export function addEngineFlags(command: Command): Command {
  return command
    .option('--engine <name>', 'an engine (see statespace list) or a file; default: the best one')
    .option('--heuristic <name>', "zero, one of the puzzle's, or a file; default: the best one");
}

export function addLimitFlags(command: Command): Command {
  const count = (flags: string, description: string, least: number) =>
    new Option(flags, description).argParser(wholeNumber(least)).helpGroup('Limits:');
  return command
    .addOption(count('--max-nodes <n>', 'stop a search after this many expansions', 0))
    .addOption(count('--max-stored <n>', 'stop a search that would hold more states', 1))
    .addOption(
      new Option('--timeout <seconds>', 'stop a search after this long')
        .argParser(seconds)
        .helpGroup('Limits:'),
    );
}

export function addRuleFlags(command: Command): Command {
  const rules = [
    new Option('--move-order <moves>', 'try moves in this order, as in udlr or up,down'),
    choiceOption('--ties <rule>', 'which equal f goes first', 'high-g fifo lifo alphabetical path'),
    choiceOption('--goal-test <when>', 'when to test for the goal', 'generate expand'),
    choiceOption(
      '--duplicates <rule>',
      'which children to drop',
      'none parent path generated expanded reopen',
    ),
  ];
  for (const option of rules) command.addOption(option.helpGroup('Course rules:'));
  return command;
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

export function setupFrom({ source, options }: Subject, flags: SearchFlags): Setup {
  const { engine, heuristic, moveOrder, ties, goalTest, duplicates } = flags;
  const rules = { moveOrder, ties, goalTest, duplicates };
  return { puzzle: source, options, engine, heuristic, limits: limitsFrom(flags), rules };
}
