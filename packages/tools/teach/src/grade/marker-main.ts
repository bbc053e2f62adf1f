// The process in which one heuristic or engine is checked and then put to work.
import { once } from 'node:events';
import { check, checkEngine, checkOnSolvedSpace, type Finding } from '@statespace/check';
import { exceeds, type Guarantee } from '@statespace/core';
import { batchingOf, plainCopy } from '@statespace/core/internal';
import { startWatchdog, stopSpinning } from '@statespace/node/child';
import {
  describeError,
  diskCache,
  loadEngineFunction,
  loadHeuristic,
  loadPuzzle,
  loadSolver,
  readInstances,
} from '@statespace/node/tools';
import { isForeign, namingOf, promisesLeastCost } from '@statespace/solver';
import { cost } from '@statespace/text';
import { plainFindings } from '../json/index.js';
import type { Assignment, MarkerReport } from './assignment.js';
import { candidateOf } from './candidate.js';
import { failed, type Mark } from './mark.js';

startWatchdog();
// The other markers keep the other cores busy.
stopSpinning();

// What a loop prints would otherwise pile up in memory, and never reach the limit on output.
for (const stream of [process.stdout, process.stderr])
  Reflect.get(stream, '_handle').setBlocking(true);

const [assignment] = (await once(process, 'message')) as [Assignment];
const { role, file, source, options } = assignment;
const { puzzle } = await loadPuzzle(source);
const { instances } = readInstances(puzzle, assignment.text, options);

let mark: Mark = { ok: true };
/** Waits until the report is sent, since the submission may block the event loop for good. */
const send = (report: MarkerReport) => new Promise((sent) => process.send!(report, sent));
const begin = (stage: string) => send({ stage, mark });

try {
  await begin('being loaded');
  mark = await (role === 'heuristic' ? checkedHeuristic() : checkedEngine());
  if (mark.ok) mark = { ...mark, ...(await effort(mark.guarantee ?? 'least-cost')) };
} catch (error) {
  mark = { ...mark, ...failed('error', describeError(error)) };
}
await send({ mark });

async function checkedHeuristic(): Promise<Mark> {
  const make = await loadHeuristic(puzzle, file);
  await begin('being checked');
  const findings: Finding<unknown>[] = [];
  let [estimated, actual] = [0, 0];
  for (const { number, space } of assignment.checks) {
    const { problem } = instances[number - 1];
    const heuristic = make(problem, diskCache())!;
    const onOriginal = (state: unknown) => heuristic(state, problem);
    const settings = {
      heuristics: { [file]: batchingOf(heuristic) ? heuristic : onOriginal },
      ...namingOf(puzzle, problem, options),
    };
    const report = space
      ? checkOnSolvedSpace(problem, space, settings)
      : check(plainCopy(problem), settings);
    if (!report.ok) return markFor(report.findings);
    if (findings.length === 0) findings.push(...report.findings);
    const [{ states, meanEstimate, meanDistance }] = report.quality;
    estimated += states * meanEstimate;
    actual += states * meanDistance;
  }
  return { ...markFor(findings), accuracy: actual > 0 ? estimated / actual : undefined };
}

async function checkedEngine(): Promise<Mark> {
  const engine = await loadEngineFunction(file);
  const guarantee = assignment.guarantee ?? engine.guarantee;
  await begin('being checked');
  const { findings } = checkEngine(candidateOf(engine.search, guarantee));
  const withGraph = ({ message, state }: Finding<unknown, string>) => `${message} Graph: ${state}`;
  return { ...markFor(findings, withGraph), guarantee };
}

/** Errors come first among findings. */
function markFor(
  findings: readonly Finding<unknown, string>[],
  textOf = ({ message }: Finding<unknown, string>) => message,
): Mark {
  const [first] = findings;
  const verdict =
    first?.severity === 'error'
      ? failed(first.kind, textOf(first))
      : { ok: true, warning: first && `${first.kind}: ${textOf(first)}` };
  return { ...verdict, findings: plainFindings(findings) };
}

/** Solves the instances as `solve` would with this file, and holds the answers to the optimum. */
async function effort(guarantee: Guarantee): Promise<Partial<Mark>> {
  const solver = await loadSolver({ puzzle: source, options, [role]: file });
  const makeForeign = isForeign(file) ? await loadHeuristic(puzzle, file) : undefined;
  const total = { expanded: 0, generated: 0 };
  for (const { number, optimum } of assignment.questions) {
    const { name, problem } = instances[number - 1];
    await begin(`solving instance ${name}`);
    if (makeForeign) batchingOf(makeForeign(problem, diskCache())!)?.rehearse(problem);
    const result = solver.prepare(problem).run();
    const best = `the least cost of instance ${name} is ${cost(optimum)}`;
    const owesOptimum = promisesLeastCost(guarantee, problem.cost);
    if (result.status === 'solved' && owesOptimum && exceeds(result.cost, optimum)) {
      return failed('not-optimal', `its path costs ${cost(result.cost)}, but ${best}`);
    }
    if (result.status === 'unsolvable' && optimum < Infinity)
      return failed('false-unsolvable', best);
    if (result.status === 'stopped' && result.reason === 'memory') {
      return failed('memory', `it ran short of memory, while solving instance ${name}`);
    }
    if (result.status === 'stopped' && optimum < Infinity) {
      if (guarantee !== 'none') return failed('gives-up', best);
      return { warning: `gives-up: ${best}` };
    }
    total.expanded += result.stats.expanded;
    total.generated += result.stats.generated;
  }
  return total;
}
