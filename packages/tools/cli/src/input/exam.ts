// Makes the exam that `grade` marks against, from the instances or the sample that its flags name.
import { InputError } from '@statespace/core';
import { loadSolver, readInstances } from '@statespace/node/tools';
import { promisesLeastCost } from '@statespace/solver';
import type { Exam } from '@statespace/teach/grade';
import type { Subject } from '../flags/puzzle-command.js';
import type { SampleFlags } from '../flags/sample-flags.js';
import { instancesOf } from './instances.js';
import { instanceTexts } from './instance-texts.js';
import { STOPPED_BY } from '../output/answer-text.js';
import { note } from '../output/print.js';
import { showStatus } from '../output/status-line.js';
import { reportingCache } from '../output/table-cache.js';

const USUAL_COUNT = 5;

export async function examFor(subject: Subject, sample: SampleFlags): Promise<Exam> {
  const { text, instances } = await instancesFor(subject, sample);
  const { puzzle, source, options } = subject;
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
  return { puzzle, source, options, text, questions };
}

/** What a program reads: each instance as it was written if possible, or else as the puzzle prints it. */
export function programInputs(subject: Subject, { puzzle, text, questions }: Exam): string[] {
  const written = instanceTexts(subject, text);
  if (written) return questions.map(({ number }) => written[number - 1]);
  if (!puzzle.print) {
    throw new InputError(
      'put a blank line between the instances, or give the puzzle print(problem)',
    );
  }
  note(
    'programs get the instances as generate prints them; to pass them on as written, put a blank line between them',
  );
  return questions.map(({ problem }) => puzzle.print!(problem));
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
