import { Option, type Command } from 'commander';
import { names, wholeNumber } from '../flags/values.js';
import { addRuleFlags, choiceOption } from '../flags/search-flags.js';
import { forceOption } from '../output/write-files.js';

const USUAL_ENGINES = 'bfs,uniform-cost,a-star';

export function addQuiz(program: Command): void {
  const command = program
    .command('quiz')
    .description('make exercises on small graphs, with their keys, to print')
    .requiredOption('--out <folder>', 'where to put questions.html, keys.html, 1.txt, 2.txt, …')
    .addOption(forceOption())
    .option('--count <n>', 'how many different exercises', wholeNumber(1, 1000), 10)
    .option('--seed <n>', 'the same seed gives the same exercises', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--engine <names>', 'the searches to work, between commas')
        .argParser((text) => names(text))
        .default(names(USUAL_ENGINES), USUAL_ENGINES),
    )
    .addOption(
      choiceOption(
        '--estimates <kind>',
        'inconsistent ones are admissible, and make A* reopen a state; overestimating ones mislead it',
        'consistent inconsistent overestimating',
      ).default('consistent'),
    )
    .option('--nodes <n>', 'how many nodes a graph has, 5 to 12', wholeNumber(5, 12), 7)
    .option('--undirected', 'make every edge two-way');
  addRuleFlags(command).action(async () => {
    const { writeQuiz } = await import('../quiz/write-quiz.js');
    await writeQuiz(command.opts());
  });
}
