import type { Command } from 'commander';
import { addFigureFlags, presentRuns, type FigureFlags } from '../output/present-runs.js';
import { reportFile } from '../output/report-file.js';

export function addReport(program: Command): void {
  addFigureFlags(program.command('report'))
    .description('merge the result files of compare, and give their figures')
    .argument('<file...>', 'files written by compare --out, such as the shards of one experiment')
    .action(async (files: string[], flags: FigureFlags) => {
      const { readRuns } = await import('@statespace/lab');
      const report = reportFile(flags, files);
      await presentRuns(readRuns(files), flags, report);
    });
}
