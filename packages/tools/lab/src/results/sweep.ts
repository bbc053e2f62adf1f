// A sweep is one experiment at several settings. Each line records the setting that it ran under in
// its `options` and `rules`, just as it would without a sweep, so any file can grow into one.
import type { PuzzleOptions } from '@statespace/core';
import { isRule } from '@statespace/solver';

/** The values of each swept option or course rule, by its name. */
export type Sweep = Readonly<Record<string, readonly string[]>>;
/** One value for each. */
export type Setting = Readonly<Record<string, string>>;

type Settings = Readonly<Record<'options' | 'rules', PuzzleOptions>>;

/** A rule changes the contestant. An option changes the instances. */
export { isRule };
export const isOption = (name: string): boolean => !isRule(name);

export const only = <T>(record: Readonly<Record<string, T>>, keeps: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => keeps(name)));

export const valueIn = ({ options, rules }: Settings, name: string) =>
  (isRule(name) ? rules : options)[name];

export const settingOf = (settings: Settings, sweep: Sweep = {}): Setting =>
  Object.fromEntries(Object.keys(sweep).map((name) => [name, String(valueIn(settings, name))]));

/** Every combination of values. With nothing swept, there is one. */
export function settingsIn(sweep: Sweep = {}): Setting[] {
  return Object.entries(sweep).reduce<Setting[]>(
    (settings, [name, values]) =>
      settings.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value }))),
    [{}],
  );
}

/** The same for equal settings, in whatever order their members were written. */
export const keyOf = (settings: object): string =>
  JSON.stringify(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
