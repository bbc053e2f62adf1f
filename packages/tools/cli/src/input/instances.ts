import { fstatSync } from 'node:fs';
import { InputError } from '@statespace/core';
import {
  allOf,
  listInstances,
  type NumberedInstance,
  type InstanceList,
} from '@statespace/node/tools';
import { count } from '@statespace/text';
import type { Subject } from '../flags/puzzle-command.js';
import { note } from '../output/print.js';
import { located, tellerFor } from './places.js';
import { picked } from './pick.js';
import { isFile, readText, STANDARD_INPUT, standardInputIsReady } from './read-text.js';

/** There is at least one. */
export interface Instances extends InstanceList {
  /** What they were parsed from. */
  readonly text: string;
  /** What is wrong with the text after them. Throw it once they are answered. */
  readonly fault?: Error;
  /** Whether none was given, and the puzzle's solved instance stands in. */
  readonly isSolved?: boolean;
}

/** The instances in the argument, the file or standard input. `saysHow` adds how they were read. */
export async function streamOf(
  subject: Subject,
  {
    orSolved = false,
    saysHow = false,
    ifNone = 'give one as an argument, with --file or on standard input',
  } = {},
): Promise<Instances> {
  const { puzzle, only, instance, options } = subject;
  const parsed = (text: string, file?: string) => parse(subject, text, file, saysHow);
  if (only) {
    if ((instance ?? subject.file) === undefined) return parsed('');
    throw new InputError(
      `${subject.source} is a single problem, so it takes no instance; ` +
        'to read instances, export a Puzzle with parse(text)',
    );
  }
  const file = subject.file ?? (instance !== undefined && isFile(instance) ? instance : undefined);
  if (file !== undefined) return parsed(await readText(file), file);
  if (instance !== undefined) return parsed(instance);

  // Such a puzzle may find a whole instance in its options: a map, a start and a goal.
  const hasFile = Object.keys(options).some((name) => puzzle.options?.[name]?.kind === 'file');
  const mayDoWithout = orSolved || (hasFile && options.start !== undefined);
  const isGiven = mayDoWithout ? await standardInputIsReady() : !process.stdin.isTTY;
  const text = isGiven ? await readText(STANDARD_INPUT) : '';
  if (text.trim() !== '') return parsed(text, STANDARD_INPUT);
  if (orSolved && puzzle.solved) {
    if (!isGiven && fstatSync(0).isFIFO()) note('no input came; --file - would wait for it');
    const problem = puzzle.solved(options);
    return {
      instances: [{ number: 1, name: 'solved', problem }],
      count: 1,
      text: '',
      isSolved: true,
    };
  }
  try {
    return parsed('');
  } catch (error) {
    // An error with advice knows better what this puzzle needs.
    if (hasFile || (error as InputError).advice) throw error;
    throw new InputError(`there is no instance; ${ifNone}`);
  }
}

/** For a command that holds all the instances at once. */
export async function instancesOf(...request: Parameters<typeof streamOf>) {
  const given = await streamOf(...request);
  return { ...given, instances: allOf(given) };
}

/** For a command that works on one instance alone. */
export async function soleInstanceOf(
  subject: Subject,
  settings?: { orSolved?: boolean },
): Promise<NumberedInstance> {
  const { instances, fault } = await instancesOf(subject, settings);
  if (fault) throw fault;
  if (instances.length === 1) return instances[0];
  throw new InputError(
    `there are ${count(instances.length)} instances; choose one, as in --pick 1`,
  );
}

function parse(
  { puzzle, options, pick }: Subject,
  text: string,
  file: string | undefined,
  saysHow: boolean,
): Instances {
  const survey = listInstances(puzzle, text, options, tellerFor(text, file, saysHow));
  const fault = survey.fault === undefined ? undefined : located(survey.fault, text, file);
  if (survey.count === 0) throw fault;
  if (pick === undefined) return { ...survey, text, fault };
  try {
    return { ...picked(survey, pick), text, fault: undefined };
  } catch (error) {
    // The instance that is missing may well lie beyond the fault.
    throw fault ?? error;
  }
}
