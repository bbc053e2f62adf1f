import type { Stats } from '@statespace/core';
import { quickerWay, type Choice, type PreparedSearch, type Solver } from '@statespace/solver';
import { interruptibly } from '../interruptibly.js';
import { loadSolver } from '../loading/load.js';
import { Splitter } from '../split/splitter.js';
import { fingerprintOf, Team } from '../split/team.js';
import { answerOf, noticeOf, wasAborted } from './answer.js';
import type { Answered, Batch } from './batch.js';
import { EarlySolutions } from './early-solutions.js';
import type { NumberedInstance } from './read-instances.js';

/** About what it costs to start workers and warm them up: a batch that ends sooner gets none. */
const ALONE_FOR_MS = 300;
/** Workers also wait until the time spent, or the time that seems to be left, is more than this. */
const WORTH_SHARING_MS = 1000;
/** Answers are handed over in groups, because watching for Ctrl-C costs more than a small search. */
const GROUP_MS = 50;
const ADVISE_AFTER_MS = 10_000;

/**
 * Gives a batch's answers in input order, a few at a time. After Ctrl-C, it gives an answer that was
 * stopped as `aborted` and has the counts so far, and then only those for which a solution was found.
 */
export async function solveBatch(batch: Batch): Promise<AsyncGenerator<Answered[]>> {
  const { setup, count, text, jobs, drawsSteps } = batch;
  const upcoming = batch.instances[Symbol.iterator]();
  let instance: NumberedInstance = upcoming.next().value;
  /** The instance that this thread is working on, while `instance` may be one far ahead. */
  let atHand = instance;
  let left = count;
  let searchedMs = 0;
  let choice: Choice | undefined;
  let beganAt = 0;
  let hasAdvised = false;
  let splitter: Splitter | undefined;
  let team: Team | undefined;
  let work: { readonly stats: Stats };

  function wantsWorkers(msOnThisOne: number): boolean {
    const ms = searchedMs + msOnThisOne;
    if (jobs === 1 || left < 2 || ms <= ALONE_FOR_MS) return false;
    // Each worker would build a table of its own, only to spend a few microseconds on each look-up.
    if (choice && solver.engineOf(choice).buildsTable) return false;
    return ms * Math.max(1, left / (count - left + 1)) > WORTH_SHARING_MS;
  }

  const early = new EarlySolutions(batch.onSolution);
  const showProgress = () => batch.onProgress?.(work.stats);
  const solver: Solver = await loadSolver(setup, {
    cache: batch.cacheWith?.((bytes) => solver.beforeBuilding(bytes)),
    searchesOnTheSide: true,
    onSolution: (found) => early.add(atHand, noticeOf(solver, found, drawsSteps)),
    poll(polled) {
      work = polled;
      showProgress();
      splitter?.poll();
      if (performance.now() - beganAt > ADVISE_AFTER_MS) advise();
      return wantsWorkers(performance.now() - beganAt);
    },
  });

  // Bad usage is refused before the caller prints anything.
  solver.confirmOrder(instance.problem);

  function advise(): void {
    if (hasAdvised || choice === undefined) return;
    hasAdvised = true;
    const remedy = quickerWay(solver, instance.problem, choice);
    if (remedy) batch.onAdvice?.(remedy);
  }

  /** A batch is spread over threads by instances; a lone instance, by the subtrees of its search. */
  function splitterFor(prepared: PreparedSearch): Splitter | undefined {
    if (jobs === 1 || count > 1 || !prepared.startPart) return undefined;
    const { number, problem } = instance;
    const { tables } = solver;
    const fingerprint = fingerprintOf(problem);
    team = new Team(jobs, { setup, text, number, fingerprint, choice: choice!, tables });
    return new Splitter(prepared, setup.limits ?? {}, team, showProgress);
  }

  /** Returns whether this thread should go on. */
  function answerNext(group: Answered[]): boolean {
    const { problem } = (atHand = instance);
    const choosingAt = (beganAt = performance.now());
    choice = solver.choose(problem, count);
    const choosingMs = performance.now() - choosingAt;
    const prepared = solver.prepare(problem, choice);
    beganAt = performance.now();
    splitter = splitterFor(prepared);
    const answer = answerOf(solver, problem, prepared, prepared.run(splitter), drawsSteps);
    if (wasAborted(answer) && wantsWorkers(Infinity)) return false;
    if (answer.line.status === 'stopped' && answer.line.reason === 'memory') advise();
    searchedMs += choosingMs + performance.now() - beganAt;
    group.push([instance, answer]);
    if (--left > 0) instance = upcoming.next().value;
    return !wantsWorkers(0);
  }

  async function* groups(): AsyncGenerator<Answered[]> {
    let staysHere = true;
    while (staysHere && left > 0) {
      const group: Answered[] = [];
      const groupEnd = performance.now() + GROUP_MS;
      try {
        const fillGroup = () => {
          do staysHere = answerNext(group);
          while (staysHere && left > 0 && performance.now() < groupEnd);
        };
        if (interruptibly(fillGroup, { onCtrlC: true }) && left > 0) {
          // It may have come between an answer and the reading of the next instance.
          if (group.at(-1)?.[0] === instance) group.pop();
          const result = solver.brokenOff(instance.problem, 'aborted', performance.now() - beganAt);
          group.push([instance, answerOf(solver, instance.problem, choice, result, drawsSteps)]);
          return;
        }
      } finally {
        team?.end();
        // Also on a fault: the answers before it are sound.
        yield group;
      }
    }
    if (left > 0) {
      const { solveOnWorkers } = await import('./pool.js');
      yield* solveOnWorkers(batch, {
        solver,
        early,
        left,
        takeNext() {
          const taken = instance;
          instance = upcoming.next().value;
          return taken;
        },
        buildTablesFor(needy) {
          const { problem } = (atHand = needy);
          solver.prepare(problem, solver.choose(problem, count));
        },
      });
    }
  }
  return groups();
}
