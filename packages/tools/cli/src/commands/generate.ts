import type { Command } from 'commander';
import { puzzleCommand, subjectOf, type Subject } from '../flags/puzzle-command.js';
import { addSampleFlags, type SampleFlags } from '../flags/sample-flags.js';
import { writtenIn } from '../input/written.js';
import { note, print } from '../output/print.js';
import { progressBar } from '../output/progress-bar.js';
import { reportingCache } from '../output/table-cache.js';

export function addGenerate(program: Command): void {
  const command = puzzleCommand(program, 'generate');
  addSampleFlags(command, { isRequired: true })
    .description('make random instances, or instances of an exact depth')
    .addHelpText(
      'after',
      '\nFor a puzzle with no random, --depth draws other starts of the instance that you give,\nor else of the solved one.',
    )
    .action(async () => printInstances(await subjectOf(command), command.opts()));
}

async function printInstances(subject: Subject, flags: SampleFlags): Promise<void> {
  const { source, options } = subject;
  const isGiven = (subject.instance ?? subject.file) !== undefined;
  const { generate } = await import('@statespace/lab');
  const { count = 1, depth, seed } = flags;
  const showProgress = progressBar('instances');
  const instances = await generate({
    puzzle: source,
    options,
    from: isGiven ? await writtenIn(subject) : undefined,
    count,
    depth,
    seed,
    cache: reportingCache(),
    onProgress: (made) => showProgress(made, count),
  });
  const lines = instances.map(({ text }) => `${text}\n`);
  const isTall = instances.some(({ text }) => text.includes('\n'));
  await print(lines.join(isTall && !subject.puzzle.print ? '\n' : ''));
  const walked = instances.find((instance) => instance.walked);
  if (walked) {
    note(
      `from depth ${walked.depth} on these come from walks: proved exact, but not a uniform sample`,
    );
  }
  const trusted = instances.find((instance) => instance.provedWith)?.provedWith;
  if (trusted) note(`depths were proved with ${trusted}, and hold if it never overestimates`);
}
