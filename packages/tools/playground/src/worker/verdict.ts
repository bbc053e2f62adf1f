import { check, checkEngine, coverageLines, type Finding } from '@statespace/check';
import type { Heuristic } from '@statespace/core';
import { engineFunction, namedHeuristic } from '@statespace/solver';
import { counted, figure } from '@statespace/text';
import { parameterOf } from '../view/engine-notes.js';
import { EDITED, OWN } from '../view/setup.js';
import type { Verdict } from './messages.js';
import type { Reading } from './reading.js';
import type { Subject } from './subject.js';

/** Enough for the whole eight-puzzle. A larger space is sampled. */
const BUDGET = { maxNodes: 200_000, timeoutMs: 20_000 };

/** What `check` says of the reader's engine, their heuristic, or their problem and all its heuristics. */
export function verdictOn(reading: Reading, subject: Subject): Verdict {
  if (reading.setup.engine === OWN) return verdictOnEngine(reading);
  const { problem, heuristic, face, nameMove, isGuided } = subject;
  const isProblem = reading.setup.puzzle === OWN;
  const names = isProblem ? reading.contents.heuristics : [];
  const heuristics = Object.fromEntries(
    names.map((name) => [name, namedHeuristic(reading.loaded.puzzle, name)(problem)]),
  ) as Record<string, Heuristic<unknown>>;
  const report = check(problem, {
    ...BUDGET,
    ...(isProblem ? { heuristics } : { heuristic }),
    draw: face,
    nameMove,
  });
  const coverage = coverageLines(report).map((line) => `Checked ${line}.`);
  const quality = report.quality
    .filter(({ states }) => states > 0)
    .map(
      ({ name, meanEstimate, meanDistance }) =>
        `The mean estimate${isProblem ? ` of ${name}` : ''} is ${figure(meanEstimate)}, and the mean true distance ${figure(meanDistance)}.`,
    );
  const idle = names.length > 0 && !isGuided ? ['The engine chosen uses no heuristic.'] : [];
  const strays = isProblem ? strayHeuristic(reading) : [];
  return {
    ok: report.ok && strays.length === 0,
    medium: subject.medium,
    summary: [...coverage, ...quality, ...idle].join(' '),
    findings: [
      ...strays,
      ...report.findings.map((finding) => shown(finding, 'state', face(finding.state))),
    ],
  };
}

function verdictOnEngine({ setup, files, contents }: Reading): Verdict {
  const parameter = parameterOf(setup, contents.engine);
  const { search, guarantee } = engineFunction(
    parameter ? `${EDITED}:${parameter}` : EDITED,
    files,
  );
  // A worker cannot interrupt its own endless loop. The reader has Stop for that.
  const watchdog = (work: () => void) => (work(), false);
  const { ok, graphs, findings, skipped } = checkEngine({
    search,
    guarantee,
    watchdog,
    describeError: String,
  });
  const promise =
    guarantee === 'none' ? 'It promises only a legal path' : `It promises ${guarantee}`;
  const unfinished = skipped.map((trial) => ` Skipped: ${trial}.`).join('');
  return {
    ok,
    summary: `${promise}, and was run on ${counted(graphs, 'graph')}.${unfinished}`,
    findings: findings.map((finding) => shown(finding, 'graph', finding.state)),
  };
}

function shown(
  { kind, severity, count, message }: Finding<unknown, string>,
  unit: string,
  face: string,
) {
  const title = `${severity === 'error' ? 'Error' : 'Warning'}: ${kind}, on ${counted(count, unit)}`;
  return { title, severity, message, face };
}

function strayHeuristic({ loaded: { strayHeuristic: message } }: Reading): Verdict['findings'] {
  return message ? [{ title: 'Error: heuristic is never used', severity: 'error', message }] : [];
}
