// From a request to all that must be settled before the first run.
import { isProvedUnsolvable } from '@statespace/core';
import { fileIn, type AnyPuzzle, type LoadedPuzzle, type Setup } from '@statespace/solver';
import { allUnsolvable } from '../figures/warnings.js';
import { optionsToRecord, optionsToResume } from '../results/grid-ways.js';
import type { Experiment } from '../results/run.js';
import { isOption, isRule, keyOf, only, settingsIn } from '../results/sweep.js';
import { furthestGrown } from '../results/merge-experiments.js';
import { loadSubject, refuseUnknownPuzzleOptions } from '../settings.js';
import type { Supervision } from './contestant-process.js';
import { contestantsOf } from './contestants.js';
import { fingerprintsOf, type Fingerprints, type Trial } from './fingerprint.js';
import { sweepIn, type CompareOptions } from './options.js';
import { briefly, version } from './provenance.js';
import { dryRun } from './dry-run.js';
import { instanceSetOf, type InstanceSet } from './instance-set.js';

/** The experiment at one setting of whatever it sweeps. */
export interface Round {
  readonly setup: Setup;
  readonly instanceSet: InstanceSet;
  readonly experiment: Experiment;
}

export interface ExperimentPlan {
  readonly rounds: readonly Round[];
  readonly fingerprints: Fingerprints;
}

/** `earlier` is what the result file holds, whose instances keep their places. */
export async function planOf(
  request: CompareOptions,
  earlier: readonly Experiment[],
  supervision: Supervision,
): Promise<ExperimentPlan> {
  const { puzzle, engines = [], heuristics = [], limits = {}, repeat = 1, plain = false } = request;
  const { maxMemoryMb, patienceMs, ...searchLimits } = limits;
  const loaded = await loadSubject(puzzle);
  refuseUnknownPuzzleOptions(loaded, request.options ?? {});
  const sweep = sweepIn(request, loaded.puzzle);
  const [sizes, ruleSets] = [isOption, isRule].map((kind) => settingsIn(only(sweep, kind)));
  const given = optionsToResume(request.options, sweep.ways ? [] : earlier, request.onNote);
  const setupAt = (size: object, rules: object): Setup => ({
    puzzle,
    options: { ...given, ...size },
    limits: searchLimits,
    rules: { ...(request.rules as Setup['rules']), ...rules },
    plain,
  });

  const fingerprints = await fingerprintsOf(
    filesIn(request, loaded, setupAt(sizes[0], {})),
    supervision,
  );

  const instanceSets: InstanceSet[] = [];
  const each = request.instances && 'count' in request.instances ? request.instances.count : 0;
  for (const size of sizes) {
    const { options } = setupAt(size, {});
    const isGiven = (name: string) => options[name] !== undefined;
    const isOfSize = (stage: Experiment) =>
      keyOf(only(stage.options, isGiven)) === keyOf(briefly(options));
    const [before, total] = [instanceSets.length * each, sizes.length * each];
    const onProgress = (made: number) =>
      request.onProgress?.({ phase: 'generating', done: before + Math.min(made, each), total });
    const source = { puzzle, options, cache: request.cache, onProgress };
    const grownFrom = furthestGrown(earlier).find(isOfSize)?.instances;
    instanceSets.push(await instanceSetOf(loaded, source, request.instances, grownFrom));
  }

  // A default that suits the last size, which is likely the hardest, will do for the others.
  const [hardest] = instanceSets.at(-1)!.problems;
  const lists = { engines, heuristics };
  const lastSetup = setupAt(sizes.at(-1)!, ruleSets[0]);
  const contestants = await contestantsOf(loaded.puzzle, lastSetup, lists, hardest);
  for (const note of cautions(loaded.puzzle, instanceSets[0], heuristics, supervision))
    request.onNote?.(note);

  const rounds = instanceSets.flatMap((instanceSet, at) =>
    ruleSets.map((rules): Round => {
      const setup = setupAt(sizes[at], rules);
      const experiment: Experiment = {
        version,
        puzzle: loaded.puzzle.name,
        options: briefly(optionsToRecord(setup.options, loaded, instanceSet.problems[0])),
        instances: instanceSet.identity,
        contestants,
        limits,
        rules: { ...setup.rules },
        repeat,
        plain,
        files: fingerprints.hashes,
        ...(Object.keys(sweep).length > 0 && { sweep }),
      };
      return { setup, instanceSet, experiment };
    }),
  );
  for (const { setup, instanceSet } of loaded.isUsers ? [] : rounds) {
    for (const contestant of contestants) await dryRun(setup, contestant, instanceSet.problems);
  }
  return { rounds, fingerprints };
}

/** Each of the user's files, with the setup that a heuristic's file must be able to load in. */
function filesIn(
  { puzzle, engines = [], heuristics = [] }: CompareOptions,
  { isUsers }: LoadedPuzzle,
  setup: Setup,
): Trial[] {
  return [
    ...(isUsers ? [{ file: puzzle }] : []),
    ...engines.filter(fileIn).map((engine) => ({ file: fileIn(engine)! })),
    ...heuristics
      .filter(fileIn)
      .map((heuristic) => ({ file: fileIn(heuristic)!, setup: { ...setup, heuristic } })),
  ];
}

function* cautions(
  puzzle: AnyPuzzle,
  { problems }: InstanceSet,
  heuristics: readonly string[],
  { wording }: Supervision,
) {
  for (const name of heuristics) {
    const warning = puzzle.warnOfHeuristic?.(name, problems[0], wording);
    if (warning) yield warning;
  }
  if (!problems.every(isProvedUnsolvable)) return;
  const hint = puzzle.explainUnsolvable?.(problems[0], wording);
  yield allUnsolvable(wording) + (hint ? ` Of the first: ${hint}.` : '');
}
