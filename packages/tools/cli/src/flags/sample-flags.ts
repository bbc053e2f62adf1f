// The flags that say which instances to make.
import { Option, type Command } from 'commander';
import { wholeNumber } from './values.js';

export interface SampleFlags {
  readonly count?: number;
  readonly depth?: string;
  readonly seed?: number;
}

export function addSampleFlags(command: Command, { isRequired = false } = {}): Command {
  const options = [
    new Option('--count <n>', 'make this many different solvable instances, in all')
      .argParser(wholeNumber(1, 1_000_000))
      .makeOptionMandatory(isRequired),
    new Option('--depth <moves>', 'their optimal depth: 20, 6..28, 6..28:2 or 10,20; default: any'),
    new Option('--seed <n>', 'the same seed gives the same instances; default: 1').argParser(
      wholeNumber(0),
    ),
  ];
  for (const option of options) command.addOption(option.helpGroup('Making instances:'));
  return command;
}
