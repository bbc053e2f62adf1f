import { getHeapStatistics } from 'node:v8';
import { InputError, type Instance } from '@statespace/core';
import { hasRoomFor, refuseAsync, show } from '@statespace/core/internal';
import type { AnyProblem, AnyPuzzle } from '@statespace/solver';
import { counted } from '@statespace/text';

const CHECK_MEMORY_EVERY = 256;

export interface NumberedInstance extends Instance<AnyProblem> {
  /** Its place in the text, from 1. */
  readonly number: number;
  /** Its own name, or else its number. */
  readonly name: string;
}

type ParseArguments = [puzzle: AnyPuzzle, ...Parameters<AnyPuzzle['parse']>];

/** The instances in a text, one at a time. */
function* eachInstance(...[puzzle, ...input]: ParseArguments): Generator<NumberedInstance> {
  const misshapen = (found: unknown) =>
    new InputError(`parse of ${puzzle.name} gave ${show(found)}; give a list of { name, problem }`);
  const parsed = puzzle.parse(...input);
  if (typeof parsed?.[Symbol.iterator] !== 'function') throw misshapen(parsed);
  let number = 0;
  for (const instance of parsed) {
    if (typeof instance?.problem !== 'object' || instance.problem === null)
      throw misshapen(instance);
    refuseAsync(instance.problem);
    number++;
    yield { number, name: String(instance.name ?? number), problem: instance.problem };
  }
  if (number === 0) throw new InputError('there is no instance in the input');
}

/** The instances up to the first fault. The fault is returned, so that those can still be answered. */
export interface InstanceList {
  /** An array, unless they would take too much memory: then each pass over them parses the text again. */
  readonly instances: Iterable<NumberedInstance>;
  readonly count: number;
  readonly fault?: unknown;
}

export function listInstances(...parsing: ParseArguments): InstanceList {
  const [puzzle, text, options] = parsing;
  return gathered(() => eachInstance(puzzle, text, options), eachInstance(...parsing));
}

/** Goes through the instances once, and keeps them if there is room. */
export function gathered(
  read: () => Iterable<NumberedInstance>,
  firstReading = read(),
): InstanceList {
  let held: NumberedInstance[] | undefined = [];
  let count = 0;
  let fault: unknown;
  try {
    for (const instance of firstReading) {
      held?.push(instance);
      // They may take half of the room, and leave the searches as much again.
      if (
        ++count % CHECK_MEMORY_EVERY === 0 &&
        held &&
        !hasRoomFor(getHeapStatistics().used_heap_size)
      ) {
        held = undefined;
      }
    }
  } catch (thrown) {
    fault = thrown;
  }
  function* again() {
    let left = count;
    for (const instance of read()) {
      yield instance;
      if (--left === 0) return;
    }
  }
  return { instances: held ?? { [Symbol.iterator]: again }, count, fault };
}

/** For work that needs all the instances at once. */
export function allOf({ instances, count }: InstanceList): NumberedInstance[] {
  if (Array.isArray(instances)) return instances;
  throw new InputError(`${counted(count, 'instance')} do not fit in memory at once`, undefined, {
    remedies: [{ option: 'pick', value: '1..1000', note: 'to take some' }],
  });
}

export function readInstances(...parsing: ParseArguments): {
  instances: NumberedInstance[];
  fault?: unknown;
} {
  const list = listInstances(...parsing);
  return { instances: allOf(list), fault: list.fault };
}

/** Finds instances by number. It holds only the latest, so it is quick only if the numbers rise. */
export function instanceFinder(...parsing: ParseArguments): (number: number) => NumberedInstance {
  let upcoming = eachInstance(...parsing);
  let latest: NumberedInstance | undefined;
  return (number) => {
    if (latest && number < latest.number) upcoming = eachInstance(...parsing);
    while (latest?.number !== number) {
      latest = upcoming.next().value;
      if (latest === undefined)
        throw new InputError('parse must give the same instances each time');
    }
    return latest;
  };
}
