// The flags of compare that take a list, and make one experiment of all its values.
import { isRule } from '@statespace/solver';
import type { Command } from 'commander';
import type { Subject } from './puzzle-command.js';

const valuesIn = (text: string) => text.split(',').map((value) => value.trim());

/** Lets the course rules that have a few words to choose from take several of them. */
export function allowRuleLists(command: Command): Command {
  for (const option of command.options.filter((one) => isRule(one.attributeName()))) {
    const parseOne = option.parseArg!;
    option.argParser((text) =>
      valuesIn(text)
        .map((word) => parseOne(word, ''))
        .join(),
    );
    option.description += '; several, between commas, are swept';
  }
  return command;
}

/** Any other option keeps its commas, which may be part of a board or of an order of moves. */
export function sweepOf(
  { puzzle, options }: Subject,
  rules: object = {},
): Record<string, string[]> {
  const sweepable = [
    ...Object.entries(options).filter(([name]) => puzzle.options?.[name]?.sweepable),
    ...Object.entries(rules).filter(([name]) => isRule(name)),
  ];
  const lists = sweepable.filter(([, text]) => String(text).includes(','));
  return Object.fromEntries(lists.map(([name, text]) => [name, valuesIn(text)]));
}
