// Each line describes the experiment as it was when the line was written. This merges them.
import { hashOf } from './hash.js';
import { latestRevisions, ownVersionsOf } from './revisions.js';
import { contestantKey, distinct, type Experiment, type RunRecord } from './run.js';
import { isRule, keyOf, only, settingOf, settingsIn, valueIn, type Sweep } from './sweep.js';

/** For each set of options, the stage at which its instances had grown the furthest. */
export const furthestGrown = (stages: readonly Experiment[]): Experiment[] =>
  distinct(
    stages.toSorted((a, b) => b.instances.count - a.instances.count),
    ({ options }) => keyOf(options),
  );

export function wholeOf(stages: readonly Experiment[], runs: readonly RunRecord[]): Experiment {
  const [first] = stages;
  const sweep = sweepOf(stages);
  const isFixed = (name: string) => !Object.hasOwn(sweep, name);
  const revisions = latestRevisions(stages);
  const files = Object.assign({}, ...stages.map((stage) => stage.files));
  const used = Object.fromEntries(runs.flatMap((run) => Object.entries(ownVersionsOf(run))));
  return {
    ...first,
    options: only(first.options, isFixed),
    rules: only(first.rules, isFixed),
    instances: instancesOf(furthestGrown(stages)),
    contestants: distinct(
      stages.flatMap(({ contestants }) => contestants),
      contestantKey,
    ),
    repeat: Math.max(...stages.map(({ repeat }) => repeat)),
    files: { ...files, ...used },
    ...(Object.keys(sweep).length > 0 && { sweep }),
    ...(Object.keys(revisions).length > 0 && { revisions }),
  };
}

function instancesOf(sizes: readonly Experiment[]): Experiment['instances'] {
  const each = sizes.map(({ instances }) => instances);
  if (each.length === 1) return each[0];
  const { count, seed, depth } = each[0];
  return {
    count,
    hash: hashOf(String(each.map(({ hash }) => hash).sort())),
    seed,
    depth,
    walked: each.find(({ walked }) => walked)?.walked,
    provedWith: each.find(({ provedWith }) => provedWith)?.provedWith,
  };
}

/** Sizes come in their natural order, and rules as they were given. */
function sweepOf(stages: readonly Experiment[]): Sweep {
  const names = new Set(stages.flatMap(({ sweep = {} }) => Object.keys(sweep)));
  const valuesOf = (name: string) => {
    const all = stages.flatMap((stage) => stage.sweep?.[name] ?? String(valueIn(stage, name)));
    const values = [...new Set(all)];
    return isRule(name) ? values : values.sort(new Intl.Collator('en', { numeric: true }).compare);
  };
  return Object.fromEntries([...names].map((name) => [name, valuesOf(name)]));
}

/** How many runs were asked for. A contestant need not have been entered for every stage. */
export function runsPlanned(stages: readonly Experiment[], { sweep }: Experiment): number {
  const planned = new Map<string, [count: number, repeat: number][]>();
  const plan = (stage: Experiment, setting: object) => {
    for (const contestant of stage.contestants) {
      const key = keyOf(setting) + contestantKey(contestant);
      planned.set(key, [...(planned.get(key) ?? []), [stage.instances.count, stage.repeat]]);
    }
  };
  const begun = new Set(stages.map((stage) => keyOf(settingOf(stage, sweep))));
  for (const stage of stages) {
    const own = settingOf(stage, sweep);
    plan(stage, own);
    const promised = settingsIn(stage.sweep).map((setting) => ({ ...own, ...setting }));
    for (const setting of promised) if (!begun.has(keyOf(setting))) plan(stage, setting);
  }
  return [...planned.values()].reduce((total, blocks) => total + areaOf(blocks), 0);
}

/** Counts a run once: 10 instances run twice, then grown to 20 run once, make 30 runs. */
function areaOf(blocks: [count: number, repeat: number][]): number {
  let [area, covered] = [0, 0];
  for (const [count, repeat] of blocks.sort(([a], [b]) => b - a)) {
    area += count * Math.max(0, repeat - covered);
    covered = Math.max(covered, repeat);
  }
  return area;
}
