// All that figures are computed from. A line that has this shape cannot make a report fail.
import * as v from 'valibot';
import { contestantKey, type RunRecord } from './run.js';

const text = v.string();
const figure = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const contestant = { engine: text, heuristic: v.nullable(text) };

const sample = v.object({ count: whole, hash: text, depth: v.optional(text) });

const experiment = v.object({
  version: text,
  puzzle: text,
  options: v.record(text, v.union([text, figure, v.boolean(), v.null()])),
  instances: v.object({ ...sample.entries, grownFrom: v.optional(v.array(sample)) }),
  contestants: v.array(v.object(contestant)),
  limits: v.record(text, v.nullable(figure)),
  rules: v.record(text, text),
  repeat: whole,
  plain: v.boolean(),
  files: v.record(text, text),
  revisions: v.optional(v.record(text, whole)),
  sweep: v.optional(v.record(text, v.array(text))),
});

const anyRun = v.object({
  ...contestant,
  instance: text,
  index: whole,
  repeat: whole,
  status: v.picklist(['solved', 'unsolvable', 'stopped', 'failed']),
  depth: v.optional(whole),
  estimates: v.optional(v.array(v.tuple([figure, v.nullable(figure)]))),
  lowerBound: v.nullish(figure),
  best: v.optional(v.object({ moves: v.array(v.unknown()), cost: figure })),
  improvements: v.optional(v.array(v.tuple([figure, figure]))),
  prepareMs: v.optional(figure),
  warmUpMs: v.optional(figure),
  cpuMs: v.optional(figure),
  peakBytes: v.optional(figure),
  tables: v.optional(
    v.array(
      v.object({
        name: text,
        bytes: v.optional(whole),
        states: v.optional(whole),
        buildMs: v.optional(figure),
      }),
    ),
  ),
  otherFiles: v.optional(v.record(text, text)),
  experiment,
  machine: v.object({ node: text, system: text, cpu: text, cores: whole, jobs: whole }),
});

const solvedRun = v.object({
  ...anyRun.entries,
  moves: v.array(v.unknown()),
  cost: figure,
  stats: v.object({ expanded: figure, generated: figure, stored: figure, ms: figure }),
});

/** The first member that is missing or misshapen, as in `experiment.puzzle`. */
export function flawIn(run: RunRecord): string | undefined {
  const shape = run.status === 'solved' ? solvedRun : anyRun;
  const { issues } = v.safeParse(shape, run, { abortEarly: true });
  if (issues) return v.getDotPath(issues[0])!;
  const isEntered = run.experiment.contestants.map(contestantKey).includes(contestantKey(run));
  return isEntered ? undefined : 'experiment.contestants';
}
