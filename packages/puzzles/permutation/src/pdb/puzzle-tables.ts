import { InputError, type Heuristic, type TableCache } from '@statespace/core';
import type { Homes } from '../homes.js';
import type { Model } from '../model.js';
import { once, oncePer } from '../once.js';
import type { Problem } from '../problem.js';
import type { State } from '../states.js';
import { choosePlan } from './choose.js';
import { databaseOf } from './database.js';
import { MaxCursor } from './max-cursor.js';
import { entriesOf } from './pattern.js';
import { planText, type TablePlan } from './plan.js';
import { SumCursor } from './sum-cursor.js';
import { shareOf, sumOf } from './sum.js';
import { identitySymmetry, symmetriesOf } from './symmetries.js';
import { bestViews } from './views.js';

/** Smaller tables are built in less time than it takes to find the symmetries. */
const WORTH_SYMMETRIES = 2 ** 16;

const tablesByModel = new WeakMap<Model, WeakMap<TableCache, PuzzleTables>>();

/** Made once for each puzzle and cache. */
export function tablesOf(model: Model, cache: TableCache): PuzzleTables {
  const byCache = tablesByModel.get(model) ?? new WeakMap<TableCache, PuzzleTables>();
  const tables = byCache.get(cache) ?? new PuzzleTables(model, cache);
  tablesByModel.set(model, byCache.set(cache, tables));
  return tables;
}

/** The plans and tables that the instances of one puzzle share. */
export class PuzzleTables {
  readonly homes: Homes;
  private readonly symmetries = once(() => symmetriesOf(this.homes));
  private readonly built = new Map<string, Heuristic<State, Problem>>();

  readonly planOf = oncePer((entries: number) =>
    choosePlan(this.homes, entries, this.symmetriesIf(entries >= WORTH_SYMMETRIES)),
  );
  readonly entriesIn = oncePer(({ patterns }: TablePlan) =>
    patterns.reduce((sum, pattern) => sum + entriesOf(pattern, this.homes), 0),
  );
  readonly sumIn = oncePer(({ patterns }: TablePlan) =>
    patterns.length > 1 ? sumOf(patterns, this.homes) : undefined,
  );

  constructor(
    private readonly model: Model,
    private readonly cache: TableCache,
  ) {
    this.homes = model.homes;
  }

  /** Builds the plan's tables, unless the cache refuses them for lack of memory. */
  hasRoomFor(plan: TablePlan): boolean {
    try {
      return Boolean(this.heuristic(plan));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  heuristic(plan: TablePlan): Heuristic<State, Problem> {
    const parameter = planText(plan, this.homes);
    if (!this.built.has(parameter)) {
      this.built.set(parameter, Object.assign(this.build(plan), { parameter }));
    }
    return this.built.get(parameter)!;
  }

  private symmetriesIf(areWanted: boolean) {
    return areWanted ? this.symmetries() : [identitySymmetry(this.model.rules)];
  }

  private build(plan: TablePlan): Heuristic<State, Problem> {
    const { homes, model, cache } = this;
    const { patterns, views: most = 0 } = plan;
    const sum = this.sumIn(plan);
    const databases = patterns.map((pattern) =>
      databaseOf(pattern, homes, cache, sum && shareOf(sum, pattern)),
    );
    const all = this.symmetriesIf(most > 0).flatMap((symmetry) =>
      databases.map((database) => ({ database, symmetry })),
    );
    if (sum) {
      const views = all.slice(0, Math.max(patterns.length, most - (most % patterns.length)));
      return model.heuristicOf((parts) => new SumCursor(parts, views, homes, sum));
    }
    const views = all.length > databases.length ? bestViews(all, most, homes) : all;
    return model.heuristicOf((parts) => new MaxCursor(parts, views, homes));
  }
}
