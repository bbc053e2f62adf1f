// The instances that a class is set, with their answers.
import { InputError } from '@statespace/core';
import { loadSolver, readInstances, type NumberedInstance } from '@statespace/node/tools';
import { promisesLeastCost } from '@statespace/solver';
import type { Subject } from '../flags/puzzle-command.js';
import type { SampleFlags } from '../flags/sample-flags.js';
import { instancesOf } from '../input/instances.js';
import { STOPPED_BY } from '../output/answer-text.js';
import { note } from '../output/print.js';
import { showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';

export interface Question extends NumberedInstance {
  /** The least cost, or `Infinity` if it cannot be solved. */
  readonly optimum: number;
}

export interface Paper {
  /** What the instances were read from. */
  readonly text: string;
  readonly questions: readonly Question[];
}

const USUAL_COUNT = 5;

export async function paperFor(subject: Subject, sample: SampleFlags): Promise<Paper> {
  const { text, instances } = await instancesFor(subject, sample);
  const { source, options } = subject;
  const solver = await loadSolver(
    { puzzle: source, options },
    {
      cache: reportingCache(),
      poll: () => showStatus(() => 'finding the optimum of each instance'),
    },
  );
  const questions = instances.map((instance) => {
    const { name, problem } = instance;
    const result = solver.prepare(problem, solver.choose(problem, instances.length)).run();
    if (result.status === 'unsolvable') return { ...instance, optimum: Infinity };
    const unknown = `the optimum of instance ${name} is not known`;
    if (result.status === 'stopped') {
      throw new InputError(`${unknown}: the search stopped ${STOPPED_BY[result.reason]}`);
    }
    if (promisesLeastCost(result.guarantee, problem.cost)) {
      return { ...instance, optimum: result.cost };
    }
    throw new InputError(`${unknown}: the engine that the puzzle recommends does not promise it`);
  });
  return { text, questions };
}

async function instancesFor(subject: Subject, { count, depth, seed }: SampleFlags) {
  const { puzzle, source, options } = subject;
  const isSample = (count ?? depth ?? seed) !== undefined;
  if (isSample && (subject.file ?? subject.only) !== undefined) {
    throw new InputError('the instances are given, so leave out --count, --depth and --seed');
  }
  const given = isSample ? undefined : await instancesOf(subject, { orSolved: true });
  if (given?.fault) throw given.fault;
  if (given && !given.isSolved) return given;

  const { generate } = await import('@statespace/lab');
  const wanted = { count: count ?? USUAL_COUNT, depth, seed };
  if (!isSample) note(`marking on ${USUAL_COUNT} random instances; --file or --count sets others`);
  const made = await generate({ puzzle: source, options, ...wanted, cache: reportingCache() });
  const text = made.map((instance) => `${instance.text}\n`).join('');
  const { instances, fault } = readInstances(puzzle, text, options);
  if (fault) throw fault;
  return { text, instances };
}
