import { isProvedUnsolvable, type SearchResult, type TableOptions } from '@statespace/core';
import { TableBuild } from '@statespace/core/internal';
import type { AnyProblem } from './puzzle-in-file.js';

type AnyTable = TableBuild<unknown, unknown>;

/** Enough for a batch that mixes a few sizes or goals; more would only hold memory. */
const MOST_TABLES = 4;

export const NO_WORK = {
  expanded: 0,
  generated: 0,
  reopened: 0,
  stored: 0,
  maxFrontier: 0,
  maxDepth: 0,
  ms: 0,
};

/** The `table` engine: it builds a distance table once for all the instances that it serves. */
export class TableEngine {
  private tables: AnyTable[] = [];

  constructor(
    private readonly options: TableOptions<unknown>,
    private readonly onBuild: (build: AnyTable) => void,
  ) {}

  /** Builds what is missing, and gives the look-up. `canonical` has the same solutions. */
  prepare(problem: AnyProblem, canonical: AnyProblem): () => SearchResult<unknown, unknown> {
    if (isProvedUnsolvable(problem)) return () => ({ status: 'unsolvable', stats: NO_WORK });
    const table = this.tables.find((kept) => kept.run().serves(canonical)) ?? this.build(canonical);
    return () => table.answer(problem, canonical);
  }

  private build(problem: AnyProblem): AnyTable {
    this.tables = this.tables.slice(0, MOST_TABLES - 1);
    const build = new TableBuild(problem, this.options);
    this.onBuild(build);
    build.run();
    this.tables.unshift(build);
    return build;
  }
}
