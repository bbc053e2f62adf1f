import type { Command } from 'commander';
import {
  addFigureFlags,
  checkReportPath,
  presentRuns,
  type FigureFlags,
} from '../output/present-runs.js';

export function addReport(program: Command): void {
  addFigureFlags(program.command('report'))
    .description('merge the result files of compare, and give their figures')
    .argument('<file...>', 'files written by compare --out, such as the shards of one experiment')
    .action(async (files: string[], flags: FigureFlags) => {
      const { readRuns } = await import('@statespace/lab');
      checkReportPath(flags.report);
      await presentRuns(readRuns(files), flags);
    });
}
