import type { OptionWording } from '@statespace/core';
import { gridOf } from '../figures/grid.js';
import type { RunRecord } from '../results/run.js';
import { withoutFolders } from './without-folders.js';

/**
 * The runs of one experiment as a page of tables and plots. It is one file, with no scripts and no
 * need of a network, and each plot is an SVG that can be saved.
 */
export function htmlReport(runs: readonly RunRecord[]): Promise<string> {
  return reportOf(runs);
}

export async function reportOf(
  runs: readonly RunRecord[],
  wording?: OptionWording,
): Promise<string> {
  // The plotting library takes longer to load than most searches take.
  const { pageOf } = await import('./page.js');
  return pageOf(gridOf(withoutFolders(runs)), wording);
}
