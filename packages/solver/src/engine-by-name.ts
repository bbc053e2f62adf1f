import { engines, InputError, unknownName, type Engine, type Guarantee } from '@statespace/core';
import type { EngineParameter } from '@statespace/core/engine';
import { guaranteeAt, show, takes, wantedBy } from '@statespace/core/internal';
import { spaced } from '@statespace/text';
import { adoptEngine, type OutsideSearch } from './outside-engine.js';
import { isFileName, splitParameter, type Exports, type Files } from './parameter.js';

/** An engine as the tools name it. A bare function has no `description`, and cannot be stepped. */
export interface NamedEngine extends Pick<Engine, 'guarantee' | 'usesHeuristic' | 'description'> {
  /** Every engine has this, unless it `buildsTable`. */
  readonly start?: Engine['start'];
  /** It builds one distance table for many instances and looks each up, with no search to watch. */
  readonly buildsTable?: boolean;
}

/** Any engine as a bare function, with its parameter filled in. */
export interface EngineFunction extends Pick<Engine, 'guarantee' | 'usesHeuristic'> {
  readonly search: OutsideSearch;
}

const TABLE: NamedEngine = { guarantee: 'least-cost', usesHeuristic: false, buildsTable: true };
const GUARANTEES: readonly unknown[] = ['least-cost', 'fewest-moves', 'none'];

export const BUILT_IN_ENGINES = new Map<string, NamedEngine>([...engines, ['table', TABLE]]);
const NAMES = [...BUILT_IN_ENGINES.keys()];
const NAME_BY_ALIAS = new Map(
  [...BUILT_IN_ENGINES].flatMap(([name, { description }]) =>
    [name, ...(description?.aliases ?? [])].map((alias) => [alias, name] as const),
  ),
);

/** The same text with an engine's own name in place of an alias. */
export function withoutAlias(text: string): string {
  const { name } = splitParameter(text);
  return (NAME_BY_ALIAS.get(name.toLowerCase()) ?? name) + text.slice(name.length);
}

/** `text` is a built-in engine's name or a file, with any parameter after a colon. */
export function namedEngine(text: string, files: Files = {}): NamedEngine {
  const { name, parameter } = splitParameter(withoutAlias(text));
  if (isBare(name, files)) {
    const { search, ...traits } = functionIn(files[name], name, parameter);
    return adoptEngine(search, traits);
  }
  const engine = isFileName(name)
    ? (files[name].default as NamedEngine)
    : BUILT_IN_ENGINES.get(name);
  // Suggest only names one letter away: a name that differs more may be another algorithm.
  if (engine === undefined) throw unknownName('engine', name, NAMES, 1);

  const { description, usesHeuristic, start } = engine;
  if (!description?.parameter) {
    if (parameter === undefined) return engine;
    throw new InputError(`the engine ${name} takes no parameter; leave out ":${parameter}"`);
  }
  const { option } = description.parameter;
  const value = valueOf(description.parameter, name, parameter);
  return {
    description,
    usesHeuristic,
    guarantee: guaranteeAt(description, value),
    start: (problem, options) => start!(problem, { ...options, [option]: value }),
  };
}

function valueOf(parameter: EngineParameter, engine: string, text?: string): number | boolean {
  const { option, example } = parameter;
  if (text === undefined && !parameter.isRequired) return parameter.default;
  if (typeof parameter.default === 'boolean') {
    if (text === option) return true;
    throw new InputError(`write ${engine} or ${engine}:${option}, not "${engine}:${text}"`);
  }
  if (text?.trim() && takes(parameter, Number(text))) return Number(text);
  const noun = spaced(option);
  const advice = `${wantedBy(parameter)}, as in ${engine}:${example ?? parameter.least ?? 1}`;
  throw new InputError(
    text === undefined ? `give the ${noun}: ${advice}` : `the ${noun} is ${advice}, not "${text}"`,
  );
}

/** For the checker, which must see what a bare function returns before anything corrects it. */
export function engineFunction(text: string, files: Files = {}): EngineFunction {
  const { name, parameter } = splitParameter(text);
  if (isBare(name, files)) return functionIn(files[name], name, parameter);
  const { guarantee, usesHeuristic, start } = namedEngine(text, files);
  if (start === undefined) throw new InputError(`${text} is no search; give an engine's file`);
  return { guarantee, usesHeuristic, search: (...task) => start(...task).run() };
}

const isBare = (name: string, files: Files): boolean =>
  isFileName(name) && !(files[name].default as NamedEngine | undefined)?.description;

/** The bare function that a file exports. If it declares no guarantee, its guarantee is `none`. */
function functionIn(exports: Exports, name: string, parameter?: string): EngineFunction {
  const search = exports.default as (OutsideSearch & Partial<NamedEngine>) | undefined;
  if (typeof search !== 'function') {
    throw new InputError(
      `${name} has no function as its default export; write: ` +
        'export default function search(problem, options) { … }',
    );
  }
  const guarantee = exports.guarantee ?? search.guarantee ?? 'none';
  if (!GUARANTEES.includes(guarantee)) {
    throw new InputError(
      `${name}: guarantee is one of ${GUARANTEES.join(', ')}, not ${show(guarantee)}`,
    );
  }
  return {
    search: (problem, options) => search(problem, { ...options, parameter }),
    guarantee: guarantee as Guarantee,
    usesHeuristic: (exports.usesHeuristic ?? search.usesHeuristic) !== false,
  };
}
