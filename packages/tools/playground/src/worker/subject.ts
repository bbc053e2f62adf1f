import { InputError, uncachedTables } from '@statespace/core';
import type { Heuristic, Picture, Search, TableCache } from '@statespace/core';
import { hasFrontier, shortCutsOf } from '@statespace/core/internal';
import { fileIn, namingOf, Solver, type AnyProblem } from '@statespace/solver';
import { notesOf, type EngineNotes } from '@statespace/teach';
import { builtInDescription, parameterOf } from '../view/engine-notes.js';
import { heuristicLabel, PUZZLES, USUAL } from '../view/puzzles.js';
import { ANYTIME, EDITED, OWN } from '../view/setup.js';
import { usesHeuristic } from '../view/view.js';
import { facesOf } from './faces.js';
import type { Building } from './messages.js';
import { refuseBadParameter, type Reading } from './reading.js';
import type { Event } from './recorded-tree.js';
import { Replay, type Stepped } from './replay.js';

/** A browser does not say when memory runs short, and any step must be quick to search up to. */
const LIMITS = { maxStored: 400_000, maxNodes: 2_000_000 };
/** Every event of an engine that cannot pause has to be kept. */
const BARE_LIMITS = { maxNodes: 50_000 };

/** A problem, and how to search it and show it. */
export interface Subject {
  readonly problem: AnyProblem;
  readonly heuristic: Heuristic<unknown> | undefined;
  readonly heuristicName: string;
  readonly engine: EngineNotes;
  /** Whether the engine looks at estimates, even if they are all 0. */
  readonly isGuided: boolean;
  readonly isMap: boolean;
  /** An observer would turn off the problem's `findSolutions`, which this search needs. */
  readonly isUnobserved: boolean;
  /** Why the heuristic overestimates, if the puzzle knows that it does. */
  readonly warning: string | undefined;
  start(signal: { readonly aborted: boolean }): Search<unknown, unknown>;
  observe(observer: (event: Event) => void): Stepped;
  /** Why no search was needed, and what the reader may have meant. */
  explainUnsolvable(): { proof?: string; hint?: string };
  /** The label of a heuristic that the puzzle thinks better than the one in use. */
  strongerHeuristic(): string | undefined;
  readonly medium: Picture;
  /** What to say if the puzzle's `picture` is nearly one of ours. */
  readonly misspelling: string | undefined;
  face(state: unknown): string;
  nameMove(move: unknown, from: unknown): string;
}

/** A cache that keeps nothing, and tells of each hundredth of a table that is filled. */
const telling =
  (tell: (building: Building) => void): TableCache =>
  (request, fill) =>
    uncachedTables(request, (empty) => {
      let told = -1;
      const report = (done: number) => {
        if (done >= told + 0.01)
          tell({ table: request.description ?? 'a table', done: (told = done) });
      };
      report(0);
      fill(empty, report);
    });

export function subjectOf(
  reading: Reading,
  problem: AnyProblem,
  onBuilding: (building: Building) => void = () => {},
): Subject {
  const { setup, loaded, files, options, wording, contents } = reading;
  const { puzzle } = loaded;
  const offer = PUZZLES[setup.puzzle];
  const isUsual = setup.heuristic === USUAL || (setup.heuristic === OWN && setup.puzzle === OWN);
  const [engine, heuristic] = [setup.engine, isUsual ? undefined : setup.heuristic].map((name) =>
    name === OWN ? EDITED : name,
  );
  for (const file of [engine, heuristic].map((name) => name && fileIn(name))) {
    if (file && !files[file]) throw new InputError(`this page was not served with ${file}`);
  }
  const moveOrder = setup.rules.moveOrder?.trim() || undefined;
  const description = builtInDescription(setup.engine) ?? contents.engine;
  const parameter = parameterOf(setup, description);
  refuseBadParameter(description, parameter);
  const solver = new Solver(
    loaded,
    {
      puzzle: setup.puzzle,
      options,
      engine: parameter ? `${engine}:${parameter}` : engine,
      heuristic: usesHeuristic(setup) ? heuristic : undefined,
      limits: description ? LIMITS : BARE_LIMITS,
      rules: { ...setup.rules, moveOrder },
    },
    { files, wording, cache: telling(onBuilding) },
  );
  const plan = solver.prepare(problem);
  const isGuided = solver.engineOf(plan).usesHeuristic;
  const start = plan.start!;
  const { nameMove } = namingOf(puzzle, problem, options);
  const shortCuts = description && !hasFrontier(description) ? shortCutsOf(start()) : undefined;
  const hasFinder = problem.findSolutions !== undefined;
  const isUnobserved = hasFinder && setup.engine === ANYTIME;
  // A reader's engine may use the finder too. It must take the same steps whether it is drawn or not.
  const observer = hasFinder && !builtInDescription(setup.engine) ? () => {} : undefined;
  const events: Event[] = [];
  const outcome = description ? undefined : start({ observer: (it) => events.push(it) }).run();
  return {
    problem,
    heuristic: plan.estimate,
    heuristicName: isUsual ? plan.heuristic : setup.heuristic,
    engine: notesOf(description, { ...setup.rules, moveOrder }, parameter, shortCuts),
    isGuided,
    isMap: offer.fitsMap?.(problem) ?? false,
    isUnobserved,
    warning: plan.warning,
    start: (signal) => start({ signal, observer }),
    observe: (observer) => (outcome ? new Replay(events, outcome, observer) : start({ observer })),
    explainUnsolvable: () => ({
      proof: offer.invariant,
      hint: puzzle.explainUnsolvable?.(problem, wording),
    }),
    strongerHeuristic() {
      // Puzzles list their heuristics from the weakest to the strongest.
      const listed = [
        'zero',
        ...(offer.heuristics ? Object.keys(offer.heuristics) : contents.heuristics),
      ];
      const [best, at] = [listed.at(-1)!, listed.indexOf(plan.heuristic)];
      const isWeaker =
        at === 0 || (at > 0 && puzzle.recommend?.(problem, 1).heuristic !== listed[at]);
      return isGuided && isWeaker && best !== listed[at]
        ? heuristicLabel(setup.puzzle, best)
        : undefined;
    },
    ...facesOf(puzzle, problem, options),
    nameMove,
  };
}
