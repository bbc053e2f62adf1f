import { InputError, type PuzzleOptions } from '@statespace/core';
import { loadEngine, loadHeuristic } from '@statespace/node/tools';
import { fileIn, isForeign } from '@statespace/solver';
import { Option, type Command } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { wholeNumber } from '../flags/values.js';
import { namesInstances, puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { instancesOf } from '../input/instances.js';
import { STANDARD_INPUT } from '../input/read-text.js';
import { note, print } from '../output/print.js';
import { forceOption } from '../output/write-files.js';
import { pickedInput, publishedInput } from '../playground/published-instances.js';
import type { Opening } from '../playground/user-files.js';

/** The same port each time keeps saved links working. */
const USUAL_PORT = 8152;

interface Flags {
  engine?: string;
  heuristic?: string;
  port?: number;
  out?: string;
  force?: boolean;
}

export function addPlayground(program: Command): void {
  puzzleCommand(program, 'playground', { puzzleIsOptional: true })
    .description('serve the page on which to watch searches, to this computer only')
    .option('--engine <name>', 'the engine to open on: a name, or a file')
    .option('--heuristic <name>', 'the heuristic to open on: a name, or a .ts or .js file')
    .option(
      '--port <n>',
      `the port, or 0 for any (default: ${USUAL_PORT}, or any if that is taken)`,
      wholeNumber(0, 65_535),
    )
    .addOption(
      new Option('--out <folder>', 'write the page as a static folder instead').conflicts('port'),
    )
    .addOption(forceOption())
    .action((_puzzle, _instance, flags: Flags, command: Command) => run(flags, command));
}

async function run(
  { engine, heuristic, port, out, force }: Flags,
  command: Command,
): Promise<void> {
  const page = fileURLToPath(import.meta.resolve('@statespace/playground/index.html'));
  if (!existsSync(page))
    throw new InputError('the playground has not been built; run npm run build');
  const needsPuzzle = ['file', 'pick', 'heuristic'].some((flag) => command.getOptionValue(flag));
  const subject = command.args.length > 0 || needsPuzzle ? await subjectOf(command) : undefined;
  // Report a mistyped name here, before the page opens.
  if (engine && !(await loadEngine(engine)).start) {
    throw new InputError(`${engine} makes no search to watch; choose another engine`);
  }
  if (heuristic && isForeign(heuristic)) {
    throw new InputError(`a browser cannot run ${heuristic}; statespace trace shows its search`);
  }
  if (heuristic) await loadHeuristic(subject!.puzzle, heuristic);

  const puzzle = command.args.at(0);
  const paths = [puzzle, engine, heuristic].flatMap((name) => (name && fileIn(name)) ?? []);
  const [puzzleName, engineName, heuristicName] = [puzzle, engine, heuristic].map((name) =>
    name && fileIn(name) ? basename(name) : name,
  );
  const { BundledUserFiles } = await import('../playground/user-files.js');
  const isPublic = out !== undefined;
  const openingOn = async (subject?: Subject) => ({
    ...(subject && (await instanceToOpen(subject, isPublic))),
    puzzle: puzzleName,
    engine: engineName,
    heuristic: heuristicName,
  });
  const opening = await openingOn(subject);
  const userFiles = await BundledUserFiles.open([...new Set(paths)], opening, isPublic);
  try {
    if (out !== undefined) {
      (await import('../playground/write-folder.js')).writeFolder(
        page,
        userFiles.module(),
        out,
        force,
      );
      note(`wrote ${out}; put that folder on a web site`);
      return await userFiles.close();
    }
    const inputs = subject ? filesNamed(subject, command).filter((it) => !paths.includes(it)) : [];
    await userFiles.watch(inputs, async () => openingOn(await subjectOf(command)));
    const { serve } = await import('../playground/server.js');
    await print(`${await serve(page, userFiles, port, USUAL_PORT)}\n`);
    note('open that address in a browser; Ctrl-C stops the server');
  } catch (error) {
    await userFiles.close();
    throw error;
  }
}

/** The files that the instance or a flag such as --map names. None, if standard input was read too. */
function filesNamed({ instance, file, pick }: Subject, command: Command): string[] {
  const given = [instance, ...Object.values(command.opts())];
  if (given.includes(STANDARD_INPUT) || (pick && !file && !instance)) return [];
  return given.filter((it) => typeof it === 'string' && existsSync(it) && statSync(it).isFile());
}

const asTexts = (options: PuzzleOptions) =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));

/** With no instance given, the page makes one up. */
async function instanceToOpen(subject: Subject, isPublic: boolean): Promise<Opening> {
  const options = asTexts(subject.options);
  if (!namesInstances(subject)) return { options };
  if (!/^\d*$/.test(subject.pick ?? '')) {
    throw new InputError('the page opens on one instance; give its number, as in --pick 5');
  }
  const { text, instances, fault } = await instancesOf(subject);
  if (fault) throw fault;
  const input = isPublic
    ? publishedInput(subject, text, instances)
    : subject.pick && pickedInput(subject, text, instances[0]);
  if (input) return { options: asTexts(input.options), instance: input.text };
  return { options, instance: text, pick: subject.pick ? instances[0].number : undefined };
}
