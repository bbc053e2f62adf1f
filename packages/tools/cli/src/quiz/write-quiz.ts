import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@statespace/core';
import { puzzle } from '@statespace/graph';
import { loadSolver, makeFolder } from '@statespace/node/tools';
import { splitParameter } from '@statespace/solver';
import { notesOf } from '@statespace/teach';
import { exercises, keysOf, questionsOf, type Method, type Shape } from '@statespace/teach/quiz';
import { counted, spaced } from '@statespace/text';
import { sourceOf } from '../built-in-puzzles.js';
import { setupFrom, type SearchFlags } from '../flags/search-flags.js';
import { note, print } from '../output/print.js';
import { progressBar } from '../output/progress-bar.js';
import { sealed } from '../output/seal.js';
import { confirmWritable, writeFiles } from '../output/write-files.js';

export interface QuizFlags extends Omit<SearchFlags, 'engine'>, Shape {
  readonly engine: string[];
  readonly count: number;
  readonly seed: number;
  readonly out: string;
  readonly force?: boolean;
}

export async function writeQuiz(flags: QuizFlags): Promise<void> {
  const { count, seed, out, force, moveOrder } = flags;
  const methods = await Promise.all(flags.engine.map((engine) => methodOf(engine, flags)));
  const graphs = Array.from({ length: count }, (_, at) => `${at + 1}.txt`);
  const paths = ['questions.html', 'keys.html', ...graphs].map((name) => join(out, name));
  const writing = { action: `write the quiz to ${out}`, force };
  makeFolder(out);
  confirmWritable(paths, writing);

  const showProgress = progressBar('exercises');
  const found = [];
  for (const exercise of exercises(methods, flags, seed)) {
    showProgress(found.push(exercise), count);
    if (found.length === count) break;
  }
  const quiz = { methods, exercises: found, moveOrder };
  const contents = [
    sealed(await questionsOf(quiz), 'html'),
    sealed(await keysOf(quiz), 'html'),
    ...found.map(({ problem }) => sealed(puzzle.print!(problem).replaceAll('; ', '\n'), 'graph')),
  ];
  writeFiles(
    paths.map((path, at) => ({ path, content: contents[at] })),
    writing,
  );
  await print(`${out}: questions.html, keys.html and ${counted(count, 'graph')}\n`);
  if (existsSync(join(out, `${count + 1}.txt`))) {
    note(`the files from ${count + 1}.txt on were there before, and are no part of this quiz`);
  }
}

async function methodOf(engine: string, flags: QuizFlags): Promise<Method> {
  const choice = { engine, heuristic: 'estimates' };
  const graphs = { source: sourceOf('graph'), options: {} };
  const solver = await loadSolver(setupFrom(graphs, { ...flags, ...choice }));
  const { description } = solver.engineOf(choice);
  if (description === undefined) {
    throw new InputError(`${engine} has no rules for a student to follow; name another engine`);
  }
  const { title, parameter } = description;
  const value = splitParameter(engine).parameter ?? parameter?.default;
  const option = parameter && spaced(parameter.option);
  const setting = value === parameter?.option ? option : `${option} ${value}`;
  return {
    title: value ? `${title}, ${setting}` : title,
    engine: notesOf(description, flags, splitParameter(engine).parameter),
    solver,
  };
}
