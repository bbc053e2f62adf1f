// A view as the fragment of an address. Links outlive releases: what a link of each version means,
// including what each missing field stands for, must never change. Fields are spelt like
// the flags of the command line.
import { engines, InputError, unknownName } from '@statespace/core';
import { fileIn, splitParameter, withoutAlias } from '@statespace/solver';
import { hyphenated } from '@statespace/text';
import { RULES } from './controls.js';
import { builtInDescription } from './engine-notes.js';
import { PUZZLES } from './puzzles.js';
import { OWN, type Contestant } from './setup.js';
import { variationsFromVersion1 } from './version-1.js';
import { BRUSHES, PICTURES, roleOfCode, type View } from './view.js';

const VERSION = '2';
/** What the names of each contestant's fields begin with. */
const PREFIXES = ['', 'rival-'];
/** The options that have a field of their own. Any other is written as `option.NAME`. */
const VARIATIONS = ['goal', 'start', 'cost', 'moveNames', 'ways'];
const OPTION = 'option.';

/** A built-in engine's parameter goes by its own name, such as `weight`. */
const parameterField = (engine: string) =>
  hyphenated(builtInDescription(engine)?.parameter?.option ?? 'parameter');

export function writeLink(view: View): string {
  const fields = new URLSearchParams({ v: VERSION, puzzle: view.puzzle });
  if (view.isEmbedded) fields.set('embed', '1');
  if (view.isPredicting) fields.set('predict', '1');
  view.contestants.forEach(({ engine, heuristic, parameter }, at) => {
    fields.set(`${PREFIXES[at]}engine`, engine);
    fields.set(`${PREFIXES[at]}heuristic`, heuristic);
    if (parameter) fields.set(PREFIXES[at] + parameterField(engine), parameter);
  });
  for (const [name, value] of Object.entries(view.variations)) {
    if (value) fields.set(VARIATIONS.includes(name) ? hyphenated(name) : OPTION + name, value);
  }
  for (const [name, value] of Object.entries(view.rules))
    if (value) fields.set(hyphenated(name), value);
  fields.set('picture', view.picture);
  if (view.brush) fields.set('brush', String(view.brush));
  fields.set('instance', view.instance);
  if (view.pick) fields.set('pick', String(view.pick));
  if (roleOfCode(view)) fields.set('code', view.code);
  // This goes last because mail programs take punctuation off the end of an address.
  fields.set('step', view.step === Infinity ? 'end' : String(view.step));
  return `#${fields}`;
}

/** Whether a link ends just where a map's last row, all full stops, would have begun. */
export const mayBeCut = (fragment: string): boolean =>
  /[#&]puzzle=grid&/.test(fragment) && /&instance=[^&]*(%0A|%2F|\/)$/i.test(fragment);

/** Throws an `InputError` for a link that cannot be followed. Unknown fields are ignored. */
export function readLink(fragment: string): View {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const version = fields.get('v');
  if (version === null)
    throw new InputError(`it has no version; it should begin with #v=${VERSION}`);
  if (version !== '1' && version !== VERSION) {
    throw new InputError(`it is version ${version}, and this page reads versions 1 and ${VERSION}`);
  }
  const text = (name: string) => fields.get(hyphenated(name)) || undefined;
  const oneOf = <T extends string>(name: string, choices: readonly T[]): T | undefined => {
    const value = text(name);
    if (value === undefined || choices.includes(value as T)) return value as T | undefined;
    throw unknownName(hyphenated(name), value, choices);
  };
  const rule = <T extends string>(name: string, { choices }: { choices: Record<T, string> }) =>
    oneOf(name, Object.keys(choices) as T[]);
  /** Only a worker can tell what a file holds, so a file's name is let through. */
  const known = (kind: string, name: string, choices: string[] | undefined) => {
    if (!choices || name === OWN || fileIn(name) || choices.includes(name)) return name;
    throw unknownName(kind, name, choices);
  };

  const puzzle = oneOf('puzzle', Object.keys(PUZZLES)) ?? 'eight-puzzle';
  const { heuristics } = PUZZLES[puzzle];
  const contestant = (prefix: string): Contestant => {
    const typed = splitParameter(withoutAlias(text(`${prefix}engine`) ?? 'a-star'));
    const engine = known(`${prefix}engine`, typed.name, [...engines.keys()]);
    const offered = heuristics && ['zero', ...Object.keys(heuristics)];
    const heuristic = known(`${prefix}heuristic`, text(`${prefix}heuristic`) ?? 'zero', offered);
    const parameter = typed.parameter ?? text(prefix + parameterField(engine));
    return { engine, heuristic, parameter };
  };
  const step = text('step') ?? '0';
  if (!/^(\d+|end)$/.test(step)) throw new InputError('its step must be a whole number, or "end"');
  const pick = text('pick');
  if (pick && !/^[1-9]\d*$/.test(pick)) throw new InputError('its pick must be 1 or more');
  const isRace = text('rival-engine') ?? text('rival-heuristic');
  const written = [
    ...VARIATIONS.map((name) => [name, text(name)]),
    ...[...fields]
      .filter(([name]) => name.startsWith(OPTION))
      .map(([name, value]) => [name.slice(OPTION.length), value]),
  ];
  const variations = Object.fromEntries(written.filter(([, value]) => value));
  const instance = text('instance') ?? '';
  return {
    puzzle,
    instance,
    pick: pick ? Number(pick) : undefined,
    variations: version === '1' ? variationsFromVersion1(puzzle, instance, variations) : variations,
    rules: {
      moveOrder: text('moveOrder'),
      ties: rule('ties', RULES.ties),
      goalTest: rule('goalTest', RULES.goalTest),
      duplicates: rule('duplicates', RULES.duplicates),
    },
    contestants: PREFIXES.slice(0, isRace ? 2 : 1).map(contestant),
    code: text('code') ?? '',
    picture: oneOf('picture', PICTURES) ?? 'map',
    brush: Number(oneOf('brush', BRUSHES.map(String))) || undefined,
    step: step === 'end' ? Infinity : Number(step),
    isEmbedded: text('embed') === '1' || undefined,
    isPredicting: (text('predict') === '1' && !isRace) || undefined,
  };
}
