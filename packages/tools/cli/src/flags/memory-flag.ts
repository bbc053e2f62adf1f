import { setMemoryBudget } from '@statespace/core/internal';
import { Option, type Command } from 'commander';
import { wholeNumber } from './values.js';

/** Node itself takes about this much. */
const LEAST_MIB = 128;

/** A command that runs users' code in other processes has a `--max-memory` of its own, for those. */
export function addMemoryFlag(command: Command): void {
  if (command.options.some(({ long }) => long === '--max-memory')) return;
  const option = new Option(
    '--max-memory <MiB>',
    'the memory for all threads, searches and tables',
  );
  command.addOption(
    option.helpGroup('Limits:').argParser((text) => {
      const mebibytes = wholeNumber(LEAST_MIB)(text);
      setMemoryBudget(mebibytes * 2 ** 20);
      return mebibytes;
    }),
  );
}
