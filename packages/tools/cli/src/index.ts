import { Command } from 'commander';
import { createRequire } from 'node:module';
import { reportingFailure } from './output/failure.js';
import { writeResults } from './output/print.js';

const { version } = createRequire(import.meta.url)('@statespace/cli/package.json') as {
  version: string;
};

const program = new Command('statespace')
  .description('Describe a puzzle once; solve it, check it, trace it and compare heuristics on it.')
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({
    writeOut: writeResults,
    outputError: (text, write) => write(text.replace(/^error:/, 'statespace:')),
  });

const COMMANDS = {
  solve: async () => (await import('./commands/solve.js')).addSolve,
  explore: async () => (await import('./commands/explore.js')).addExplore,
  check: async () => (await import('./commands/check.js')).addCheck,
  verify: async () => (await import('./commands/verify.js')).addVerify,
  generate: async () => (await import('./commands/generate.js')).addGenerate,
  compare: async () => (await import('./commands/compare.js')).addCompare,
  report: async () => (await import('./commands/report.js')).addReport,
  trace: async () => (await import('./commands/trace.js')).addTrace,
  quiz: async () => (await import('./commands/quiz.js')).addQuiz,
  grade: async () => (await import('./commands/grade.js')).addGrade,
  judge: async () => (await import('./commands/judge.js')).addJudge,
  playground: async () => (await import('./commands/playground.js')).addPlayground,
  list: async () => (await import('./commands/list.js')).addList,
};

// Loading takes most of a short run, so a command that is named is loaded alone.
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
const loaders = named ? [named[1]] : Object.values(COMMANDS);
for (const add of await Promise.all(loaders.map((load) => load()))) add(program);

await reportingFailure(() => program.parseAsync());
