import { isProvedUnsolvable, type Solved, type Stats } from '@statespace/core';
import { replay } from '@statespace/core/internal';
import {
  describeError,
  loadSolver,
  readInstances,
  timedCache,
  type NumberedInstance,
} from '@statespace/node/tools';
import {
  forgetCalls,
  replayFault,
  resultLine,
  type AnyProblem,
  type PreparedSearch,
  type Solver,
} from '@statespace/solver';
import type { Measurement, TableUsed } from '../results/run.js';
import { Meter } from './meter.js';
import { otherFiles } from './other-files.js';
import type { Instances, Load, Reply } from './protocol.js';

/** For each instance that is used to warm up. */
const WARM_UP_MS = 20;
/** A heuristic that loops cannot be cut short, and one such wait is enough. */
const MOST_WARM_UP_MS = 400;
/** A solution is cut into this many parts, and the estimate is noted at each cut. */
const ESTIMATE_PARTS = 8;

/** Measures one contestant, with preparing and warming up timed apart from the search. */
export class Runner {
  private solver!: Solver;
  private readonly parsed: NumberedInstance[][] = [];
  private warmUntil = Infinity;
  private spent = { prepareMs: 0, warmUpMs: 0 };
  private readonly tables: TableUsed[] = [];
  private improvements: [ms: number, cost: number][] = [];
  private readonly meter = new Meter();
  /** The search or the distance table that last reported progress. */
  private work: { readonly stats: Stats } | undefined;

  private constructor(
    private readonly instances: Instances,
    private readonly otherFiles: () => Measurement['otherFiles'],
  ) {}

  /** `reportAlive` is called often while a search or a table makes progress. */
  static async load(
    { setup, instances, covered }: Load,
    reportAlive: (news?: Reply) => void,
  ): Promise<Runner> {
    const runner = new Runner(instances, () => otherFiles(covered));
    const began = performance.now();
    runner.solver = await loadSolver(setup, {
      cache(request, fill) {
        const name = request.description ?? request.name;
        const onProgress = (done: number) => reportAlive({ type: 'building', table: name, done });
        const onTimed = (buildMs: number) =>
          runner.tables.push({ name, bytes: request.bytes, buildMs });
        return timedCache({ onNote: console.warn, onProgress }, onTimed)(request, fill);
      },
      onSolution: ({ ms, path }) => runner.improvements.push([ms, path.cost]),
      poll(work) {
        reportAlive();
        runner.work = work;
        runner.meter.sample();
        return performance.now() > runner.warmUntil;
      },
    });
    // A user's file may build its tables as it loads.
    runner.spent.prepareMs = performance.now() - began;
    return runner;
  }

  /** Searches for a moment, so that V8 has compiled the engine before a search is timed. */
  warmUp(index: number): void {
    if (this.spent.warmUpMs > MOST_WARM_UP_MS) return;
    try {
      const plan = this.prepare(this.problemAt(index));
      const began = performance.now();
      this.warmUntil = began + WARM_UP_MS;
      while (performance.now() < this.warmUntil) plan.run();
      this.spent.warmUpMs += performance.now() - began;
    } catch {
      // The timed run will meet the same fault, and report it.
      forgetCalls();
    }
    this.warmUntil = Infinity;
  }

  measure(index: number): Measurement {
    let measurement: Measurement;
    try {
      measurement = this.search(this.problemAt(index));
    } catch (error) {
      measurement = { status: 'failed', reason: 'error', message: describeError(error) };
      forgetCalls();
    }
    const { spent } = this;
    this.spent = { prepareMs: 0, warmUpMs: 0 };
    const tables = this.tables.length > 0 ? this.tables.splice(0) : undefined;
    return { ...measurement, ...spent, tables, otherFiles: this.otherFiles() };
  }

  /** What filled the memory may be the heuristic's own, and would starve the runs after this one. */
  filledMemory({ reason, stats }: Measurement): boolean {
    return reason === 'memory' && stats?.stored !== this.solver.setup.limits?.maxStored;
  }

  private search(problem: AnyProblem): Measurement {
    const { puzzle, setup } = this.solver;
    const plan = this.prepare(problem);
    this.improvements = [];
    const [result, costs] = this.meter.measure(() => plan.run());
    const solution =
      result.status === 'solved' ? result : result.status === 'stopped' && result.best;
    const fault = solution && replayFault(problem, solution.moves);
    if (fault) return { status: 'failed', reason: 'replay', message: `its solution ${fault}` };
    return {
      ...resultLine(result, puzzle, problem, setup.options),
      ...costs,
      improvements: this.improvements.length > 0 ? this.improvements : undefined,
      weighted: problem.cost === undefined ? undefined : true,
      // An instance that parity rules out takes no path at all.
      path: isProvedUnsolvable(problem) ? undefined : plan.path,
      estimates: result.status === 'solved' ? estimatesAlong(result, plan, problem) : undefined,
    };
  }

  private prepare(problem: AnyProblem): PreparedSearch {
    const began = performance.now();
    const before = this.work;
    const plan = this.solver.prepare(problem);
    this.spent.prepareMs += performance.now() - began;
    if (this.work !== before) {
      const { stored, ms } = this.work!.stats;
      this.tables.push({ name: 'distance table', states: stored, buildMs: ms });
    }
    return plan;
  }

  private problemAt(index: number): AnyProblem {
    const { puzzle, setup } = this.solver;
    const [text, number] = this.instances.places[index];
    this.parsed[text] ??= readInstances(
      puzzle,
      this.instances.texts[text],
      setup.options,
    ).instances;
    return this.parsed[text][number - 1].problem;
  }
}

function estimatesAlong(
  { moves }: Solved<unknown, unknown>,
  { estimate, heuristic }: PreparedSearch,
  problem: AnyProblem,
): Measurement['estimates'] {
  if (estimate === undefined || heuristic === 'zero') return undefined;
  const { states } = replay(problem, moves);
  const toGo = states.map(() => 0);
  for (let step = moves.length - 1; step >= 0; step--) {
    toGo[step] = toGo[step + 1] + (problem.cost?.(states[step], moves[step]) ?? 1);
  }
  const cuts = Array.from({ length: ESTIMATE_PARTS + 1 }, (_, part) =>
    Math.round((part * moves.length) / ESTIMATE_PARTS),
  );
  return [...new Set(cuts)].map((step) => {
    const h = estimate(states[step], problem);
    return [toGo[step], Number.isFinite(h) ? h : null];
  });
}
