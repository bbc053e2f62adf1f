// Commands of the form COMMAND PUZZLE [INSTANCE]. A puzzle brings flags of its own, so it is loaded
// before the rest of the command line is parsed.
import { InputError, type PuzzleOption, type PuzzleOptions } from '@statespace/core';
import { loadPuzzle } from '@statespace/node/tools';
import { isFileName, nearMissesIn, type LoadedPuzzle } from '@statespace/solver';
import { Option, type Command } from 'commander';
import { PUZZLE_FILE, PUZZLE_NAMES, sourceOf } from '../built-in-puzzles.js';
import { isFile, noteEncodingOf, readText } from '../input/read-text.js';
import { note } from '../output/print.js';
import { addMemoryFlag } from './memory-flag.js';
import { PuzzleFlag } from './puzzle-flag.js';

/** The puzzle that a command was given, and where its instances are to come from. */
export interface Subject extends LoadedPuzzle {
  /** For `loadPuzzle` on another thread. */
  readonly source: string;
  readonly options: PuzzleOptions;
  readonly instance?: string;
  readonly file?: string;
  readonly pick?: string;
}

export const namesInstances = ({ instance, file, pick }: Subject): boolean =>
  (instance ?? file ?? pick) !== undefined;

/** A user's puzzle gets these whether or not it declares them. */
const COMMON_OPTIONS: Record<string, PuzzleOption> = {
  start: { kind: 'text', description: 'where to start' },
  goal: { kind: 'text', description: 'where to end' },
  size: { kind: 'text', description: 'the size, as in 3x4' },
};

const loaded = new WeakMap<Command, LoadedPuzzle & { source: string }>();

/** Adds a command that takes a puzzle. Its action gets that from {@link subjectOf}. */
export function puzzleCommand(
  program: Command,
  name: string,
  { puzzleIsOptional = false, takesInstances = true } = {},
): Command {
  const command = program
    .command(name)
    .argument(
      puzzleIsOptional ? '[puzzle]' : '<puzzle>',
      `${PUZZLE_NAMES.join(', ')}, or ${PUZZLE_FILE}`,
    )
    .addHelpText('after', ({ command }) =>
      loaded.has(command) ? '' : `\nFor a puzzle's own flags: statespace ${name} PUZZLE --help`,
    );
  if (takesInstances) {
    command
      .argument('[instance...]', 'a board, or whatever the puzzle reads')
      .option('--file <path>', 'read the instances from a file; - is standard input')
      .option('--pick <list>', 'only these instances, as in 5,10..20');
  }
  program.hook('preSubcommand', async (_, chosen) => {
    if (chosen !== command) return;
    addMemoryFlag(command);
    const puzzle = puzzleAmong(program.args.slice(1), command);
    if (puzzle === undefined) return;
    const source = sourceOf(puzzle);
    loaded.set(command, { ...(await loadPuzzle(source)), source });
    await noteEncodingOf(source);
    // `check` has them among its findings.
    if (name !== 'check') noteNearMisses(loaded.get(command)!);
    addPuzzleFlags(command, takesInstances);
  });
  return command;
}

function noteNearMisses({ only, strayHeuristic }: LoadedPuzzle): void {
  if (only) for (const message of nearMissesIn(only)) note(message);
  if (strayHeuristic) note(strayHeuristic);
}

/** Until the puzzle is known, a word after an unknown flag may be that flag's value. */
function puzzleAmong(args: readonly string[], command: Command): string | undefined {
  const takesValue = (arg: string) => command.options.some((o) => o.long === arg && o.required);
  const words = args.filter((arg, at) => !arg.startsWith('-') && !takesValue(args[at - 1]));
  return words.find((word) => PUZZLE_NAMES.includes(word) || isFileName(word)) ?? words[0];
}

function optionsOf({ puzzle, isUsers, only }: LoadedPuzzle): Record<string, PuzzleOption> {
  return { ...(isUsers && !only && COMMON_OPTIONS), ...puzzle.options };
}

function addPuzzleFlags(command: Command, takesInstances: boolean): void {
  const subject = loaded.get(command)!;
  const options = optionsOf(subject);
  for (const [name, declared] of Object.entries(options)) {
    const flag = new PuzzleFlag(name, declared);
    if (command.options.some(({ long }) => long === flag.long)) {
      throw new InputError(
        `${subject.source}: ${flag.long} is the command's own; rename that option`,
      );
    }
    command.addOption(flag.helpGroup(`${subject.puzzle.name}:`));
  }
  const end = endThatIsInstance(subject);
  if (takesInstances && end) command.addOption(new Option(`--${end} <instance>`).hideHelp());
}

/** If a built-in puzzle has no option `start` (or `goal`), that flag gives the instance itself. */
function endThatIsInstance({ puzzle, isUsers }: LoadedPuzzle): string | undefined {
  return isUsers ? undefined : ['start', 'goal'].find((end) => !puzzle.options?.[end]);
}

export async function subjectOf(command: Command): Promise<Subject> {
  const subject = loaded.get(command);
  if (subject === undefined) throw new InputError('name a puzzle; statespace list shows them');
  // A mistyped puzzle must not pass unnoticed because a later word looked like one.
  if (sourceOf(command.args[0]) !== subject.source) throw new InputError('name one puzzle, first');
  const flags = command.opts<Record<string, string | undefined>>();
  const options: Record<string, string | boolean | undefined> = {};
  const declared = optionsOf(subject);
  for (const [name, option] of Object.entries(declared)) {
    const value = flags[new PuzzleFlag(name, option).attributeName()];
    if (value === undefined) continue;
    const namesFile = option.kind === 'file' || (option.orFile && isFile(value));
    options[name] = namesFile ? await readText(value) : value;
  }
  const words = command.args.slice(1);
  const end = endThatIsInstance(subject);
  const flagged = end && flags[end];
  const instance = words.length > 0 ? words.join(' ') : undefined;
  if ([instance, flagged, flags.file].filter((given) => given !== undefined).length > 1) {
    throw new InputError('give the instance once: as an argument or with --file');
  }
  return { ...subject, options, instance: instance ?? flagged, file: flags.file, pick: flags.pick };
}
