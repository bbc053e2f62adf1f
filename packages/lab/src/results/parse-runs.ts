import { InputError } from '@statespace/core';
import { contestantKey, FORMAT, type Run } from './run.js';

/** Every line that we write opens so, which tells a torn line of ours from a stranger's file. */
const OPENING = `{"format":${FORMAT},"instance":`;
const NEWLINE = 0x0a;

/** The runs in a result file, and how many of its bytes hold them. The rest is a torn last line. */
export function parseRuns(bytes: Buffer, file: string): { runs: Run[]; intact: number } {
  const runs: Run[] = [];
  for (let from = 0, line = 1; from < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, from);
    const end = newline < 0 ? bytes.length : newline;
    const text = bytes.toString('utf8', from, end).trim();
    const value = text === '' ? undefined : parsed(text);
    if (value === undefined && newline < 0) {
      const isOurs = runs.length > 0 || text.startsWith(OPENING) || OPENING.startsWith(text);
      if (isOurs) return { runs, intact: from };
    }
    if (text !== '') runs.push(asRun(value, `${file}, line ${line}`, runs.length > 0));
    from = end + 1;
  }
  return { runs, intact: bytes.length };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function asRun(value: unknown, place: string, followsRuns: boolean): Run {
  const run = value as Run | null | undefined;
  if (typeof run?.format === 'number' && run.format > FORMAT && run.experiment) {
    throw new InputError(
      `${place} is in format ${run.format}, and this version reads format ${FORMAT}; update statespace`,
    );
  }
  if (run?.format === FORMAT && isComplete(run)) return run;
  throw new InputError(
    followsRuns || run?.format === FORMAT
      ? `${place} is damaged; delete that line, and compare will do its run again`
      : `${place} is not a run from statespace compare; name another file`,
  );
}

const isRecord = (value: unknown) => typeof value === 'object' && value !== null;
const areNumbers = (...values: unknown[]) => values.every(Number.isFinite);

/** Whether it has all that figures are computed from. */
function isComplete(run: Run): boolean {
  const { experiment, stats, estimates = [] } = run;
  if (!isRecord(experiment) || !isRecord(run.machine)) return false;
  const { options, instances, contestants, limits, rules, files } = experiment;
  return (
    [options, instances, limits, rules, files].every(isRecord) &&
    Array.isArray(contestants) &&
    contestants.every((contestant) => typeof contestant?.engine === 'string') &&
    contestants.map(contestantKey).includes(contestantKey(run)) &&
    typeof run.instance === 'string' &&
    areNumbers(run.index, run.repeat, run.depth ?? 0, instances.count, experiment.repeat) &&
    Array.isArray(estimates) &&
    estimates.every((pair) => Array.isArray(pair) && areNumbers(pair[0], pair[1] ?? 0)) &&
    ['solved', 'unsolvable', 'stopped', 'failed'].includes(run.status) &&
    (run.status !== 'solved' ||
      (Array.isArray(run.moves) &&
        areNumbers(run.cost, stats?.expanded, stats?.generated, stats?.stored, stats?.ms)))
  );
}
