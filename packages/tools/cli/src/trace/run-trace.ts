import type { Search, SearchEvent } from '@statespace/core';
import {
  GRACE_MS,
  namingOf,
  type AnyProblem,
  type AnyResult,
  type PreparedSearch,
  type Solver,
} from '@statespace/solver';
import { counted } from '@statespace/text';
import { notesOf } from '@statespace/teach';
import { FORMATS, walkOf, type TraceEnding, type TraceFormat } from '@statespace/teach/trace';
import { answerOf, interruptibly, loadSolver } from '@statespace/node/tools';
import type { Subject } from '../flags/puzzle-command.js';
import { setupFrom, type SearchFlags } from '../flags/search-flags.js';
import { soleInstanceOf } from '../input/instances.js';
import {
  answerFields,
  choiceText,
  field,
  fields,
  instanceText,
  movesText,
  STOPPED_BY,
} from '../output/answer-text.js';
import { countsText } from '../output/counts-text.js';
import { Exit } from '../output/failure.js';
import { harmless, note, print } from '../output/print.js';
import { reportingCache } from '../output/table-cache.js';
import { printBlocking } from './print-blocking.js';

export interface TraceFlags extends SearchFlags {
  readonly format: keyof typeof FORMATS;
  readonly maxSteps: number;
  readonly frontier: number;
}

/** What the format has written goes out this often. */
const BATCH_MS = 250;

export async function runTrace(subject: Subject, flags: TraceFlags): Promise<void> {
  const { problem } = await soleInstanceOf(subject);
  const solver = await loadSolver(setupFrom(subject, flags), { cache: reportingCache() });
  await new Tracer(solver, problem, flags).run();
}

/** Runs one search under an observer, and prints what a format makes of its events. */
class Tracer {
  private readonly plan: PreparedSearch;
  private readonly search: Search<unknown, unknown> | undefined;
  private readonly format: TraceFormat;
  /** What naming a move needs: each node's state, by id, or in IDA* by depth. */
  private readonly states: unknown[] = [];
  /** A bare function cannot be stepped, so its text has to go out from within its one call. */
  private readonly pauses: boolean;
  private readonly hasPasses: boolean;
  private readonly cut = { aborted: false };
  private steps = 0;
  private unprinted = '';
  private printAt = 0;

  constructor(
    private readonly solver: Solver,
    private readonly problem: AnyProblem,
    private readonly flags: TraceFlags,
  ) {
    const { engine, heuristic } = (this.plan = solver.prepare(problem));
    const search = this.plan.start?.({ observer: (e) => this.observe(e), signal: this.cut });
    this.search = search;
    const { description } = solver.engineOf(this.plan);
    this.pauses = description !== undefined;
    const notes = notesOf(description, flags);
    this.hasPasses = notes.groupsBy === 'passes';
    const frontier = this.pauses ? () => search!.frontier(flags.frontier + 1) : undefined;
    const { options } = solver.setup;
    this.format = FORMATS[flags.format]({
      puzzle: solver.puzzle,
      options,
      problem,
      engine,
      heuristic,
      notes,
      frontier,
      instanceText: () => instanceText(solver.puzzle, problem, options),
      movesText: (moves) => movesText(moves, problem),
      mostListed: flags.frontier,
      write: (text) => (this.unprinted += text),
    });
  }

  async run(): Promise<void> {
    let ending: TraceEnding | undefined;
    this.printAt = performance.now() + BATCH_MS;
    try {
      ending = this.endingOf(this.search ? await this.follow(this.search) : this.lookUp());
    } finally {
      // The steps that led to a fault in a user's puzzle are the best clue to it.
      this.format.finish?.(ending);
      await print(this.takeBatch());
    }
    if (ending.result.status === 'stopped') process.exitCode = Exit.Unanswered;
    if (this.flags.format === 'table') return;
    const { heuristic, warning = 'warning' in ending.result ? ending.result.warning : undefined } =
      this.plan;
    if (!this.flags.engine || (!this.flags.heuristic && heuristic !== 'zero')) {
      note(`traced ${choiceText(this.plan)}`);
    }
    for (const remark of [warning, ending.remark, this.stopOf(ending.result)]) {
      if (remark) note(remark);
    }
  }

  private observe(event: SearchEvent<unknown, unknown>): void {
    const { puzzle, setup } = this.solver;
    const { type, id, parent, depth, move } = event;
    const [place, parentPlace] = this.hasPasses ? [depth, depth - 1] : [id, parent];
    if (type !== 'duplicate') this.states[place] = event.state;
    const { nameMove } = namingOf(puzzle, this.problem, setup.options);
    const name = 'move' in event ? nameMove(move, this.states[parentPlace!]) : undefined;
    this.format.observe({ ...event, move: name });
    if (type === 'expand' && ++this.steps >= this.flags.maxSteps) this.cut.aborted = true;
    if (!this.pauses && performance.now() >= this.printAt) printBlocking(this.takeBatch());
  }

  private takeBatch(): string {
    this.printAt = performance.now() + BATCH_MS;
    const text = harmless(this.unprinted);
    this.unprinted = '';
    return text;
  }

  private async follow(search: Search<unknown, unknown>): Promise<AnyResult> {
    const afterStep = () => this.pauses && this.format.afterStep?.();
    const batch = () => {
      // Asking for the frontier opens the search without expanding anything.
      search.frontier(0);
      afterStep();
      do {
        search.step();
        afterStep();
      } while (!search.result && performance.now() < this.printAt);
    };
    const { timeoutMs } = this.solver.setup.limits ?? {};
    const afterMs = timeoutMs === undefined ? undefined : timeoutMs + BATCH_MS + GRACE_MS;
    for (;;) {
      if (interruptibly(batch, { afterMs }))
        return this.solver.brokenOff(this.problem, 'time', afterMs!);
      if (search.result) return search.result;
      await print(this.takeBatch());
    }
  }

  private lookUp(): AnyResult {
    const { solver, problem, plan } = this;
    const result = plan.run();
    if (result.status !== 'solved') return result;
    const distanceFrom = (start: unknown) => {
      const rest = solver.prepare({ ...problem, start }, plan).run();
      return rest.status === 'solved' ? rest.cost : Infinity;
    };
    for (const event of walkOf(problem, result, distanceFrom)) {
      if (event.type === 'expand' && this.cut.aborted) {
        return { ...solver.brokenOff(problem, 'aborted', 0), stats: result.stats };
      }
      this.observe(event);
    }
    return result;
  }

  private get stoppedBy(): typeof STOPPED_BY {
    const steps = counted(this.steps, 'step');
    return { ...STOPPED_BY, aborted: `early: the trace is cut at ${steps}; raise --max-steps` };
  }

  private stopOf(result: AnyResult): string | undefined {
    return result.status === 'stopped' ? `stopped ${this.stoppedBy[result.reason]}` : undefined;
  }

  private endingOf(result: AnyResult): TraceEnding {
    const { solver, problem, plan } = this;
    const answer = answerOf(solver, problem, plan, result, false);
    const remark =
      result.status === 'unsolvable' && this.steps === 0
        ? 'nothing to trace: the instance is known to be unsolvable without a search'
        : undefined;
    const summary = [...answerFields(answer, solver.puzzle, problem, this.stoppedBy)];
    const counts = field('counts', countsText(result.stats));
    return { result, remark, summary, summaryText: fields(summary), countsText: counts };
  }
}
