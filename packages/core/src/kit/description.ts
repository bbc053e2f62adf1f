import { InputError, show } from '../errors.js';
import type { CourseRules } from '../options.js';
import type { Guarantee } from '../result.js';
import { refuseUnknownOptions } from '../suggest.js';

/** The course rules that have a default, none of them left unsaid. */
export type Rules = Required<Omit<CourseRules<unknown>, 'moveOrder'>>;

/** An engine's one setting: an option in code, and what follows the colon in `--engine beam:3`. */
export interface EngineParameter<P extends number | boolean = number | boolean> {
  /** The option's name. A switch is turned on by this very word after the colon. */
  readonly option: string;
  /** A number, or `false` for a switch. */
  readonly default: P;
  /** The letter that stands for it in the engine's `f`, where tools show its value. */
  readonly symbol?: string;
  /** Whether tools insist on a value, because no one value suits most problems. */
  readonly isRequired?: boolean;
  /** The least number allowed. */
  readonly least?: number;
  /** Whether fractions are refused. */
  readonly isWhole?: boolean;
  /** A typical number, for messages and for the playground to begin with. */
  readonly example?: number;
  /** The number, if any, at which the engine guarantees the least cost after all. */
  readonly leastCostAt?: number;
  /** Whether a path costs at most this number times the least, given an admissible heuristic. */
  readonly isCostFactor?: boolean;
}

/** What the tools learn of an engine. It is plain data. */
export interface EngineDescription<P extends number | boolean = number | boolean> {
  /** Its name in prose, such as `A*`. */
  readonly title: string;
  /** Other names that `--engine` accepts for a built-in one. */
  readonly aliases?: readonly string[];
  /** What it promises under its default rules, given an admissible heuristic. */
  readonly guarantee: Guarantee;
  /** With `false`, every estimate is 0 whatever heuristic is given. */
  readonly usesHeuristic?: boolean;
  /** How it works out f, in words for its reader, such as `g + h`. */
  readonly f: string;
  /**
   * What holds its nodes, by which traces are laid out. The first three are frontiers, where `stack`
   * is a priority queue whose f only stands for depth. `passes` is for a `walk`, and `path` for a `root`.
   */
  readonly layout: 'queue' | 'priority-queue' | 'stack' | 'passes' | 'path';
  /**
   * Its default rules, where they are not `high-g`, `expand` and `reopen`. Without a frontier,
   * `duplicates` is `path`, or `parent` where it is left unsaid here and a cursor waives the check.
   */
  readonly rules?: Partial<Rules>;
  /** The only values of a rule that it can follow, if it cannot follow all, and why. */
  readonly allows?: { readonly [Rule in keyof Rules]?: readonly Rules[Rule][] } & {
    /** The reason, as in `remembers only its path`. */
    readonly because: string;
  };
  /** Its setting, which its generator is given after the run. */
  readonly parameter?: EngineParameter<P>;
  /** It searches from the goals too, so the problem needs `goals` and a way back. */
  readonly searchesBackward?: boolean;
  /** Its guarantee needs a heuristic that is consistent, not merely admissible. */
  readonly needsConsistency?: boolean;
  /** It drops each child that is not `isNew`, so even under `reopen` it takes no cheaper route. */
  readonly keepsFirstRoute?: boolean;
  /** It reports solutions and goes on, so a search that is stopped may have a `best`. */
  readonly improves?: boolean;
  /**
   * For the playground and quizzes, if the usual lines of its layout would not be true of it.
   *
   * - A line that ends in `# expand`, or other types of event, is lit up at those. `# best` is lit
   *   when two sides meet more cheaply than before, and `# return` when an earlier goal is returned.
   * - A condition there, such as `goalTest=expand`, keeps the line only while a rule or the engine's
   *   parameter has that value.
   * - `{f}`, `{ties}` and `{duplicate}` are filled in, as in `skip it if {duplicate}`. The line is
   *   left out if there are no ties to break, or no duplicates to drop.
   */
  readonly pseudocode?: string;
  /** For traces and the playground: why it expands a node, cuts one off, or gives up. */
  readonly reasons?: {
    /** As in `it has the least estimate`. */
    readonly expand?: string;
    /** As in `it does not fit in the beam`. */
    readonly prune?: string;
    /** Why it returns `incomplete`, as in `the beam has run empty`. */
    readonly giveUp?: string;
  };
}

/** A description with nothing about the rules left unsaid. */
export type FullDescription = EngineDescription & { readonly rules: Rules };

export const hasFrontier = ({ layout }: EngineDescription): boolean =>
  layout !== 'passes' && layout !== 'path';

const MEMBERS = [
  'title',
  'aliases',
  'guarantee',
  'usesHeuristic',
  'f',
  'layout',
  'rules',
  'allows',
  'parameter',
  'searchesBackward',
  'needsConsistency',
  'keepsFirstRoute',
  'improves',
  'pseudocode',
  'reasons',
];
const RULES = ['ties', 'goalTest', 'duplicates'];
const PARAMETER_MEMBERS = [
  'option',
  'default',
  'symbol',
  'isRequired',
  'least',
  'isWhole',
  'example',
  'leastCostAt',
  'isCostFactor',
];

export function refuseUnknownMembers(description: EngineDescription): void {
  refuseUnknownOptions(description, MEMBERS);
  const { rules = {}, allows = {}, parameter = {}, reasons = {} } = description;
  refuseUnknownOptions(rules, RULES);
  refuseUnknownOptions(allows, [...RULES, 'because']);
  refuseUnknownOptions(parameter, PARAMETER_MEMBERS);
  refuseUnknownOptions(reasons, ['expand', 'prune', 'giveUp']);
}

export function inFull(description: EngineDescription): FullDescription {
  const ties = description.layout === 'priority-queue' ? 'high-g' : 'fifo';
  const duplicates = hasFrontier(description) ? 'reopen' : 'path';
  const rules: Rules = { ties, goalTest: 'expand', duplicates, ...description.rules };
  if (hasFrontier(description)) return { ...description, rules };
  const allows = {
    duplicates: ['none', 'parent', 'path'],
    because: 'remembers only its path',
  } as const;
  return { allows, ...description, rules };
}

/** The rules that a search follows: those asked for, and else the engine's own. */
export function rulesUnder(description: FullDescription, asked: Partial<Rules>): Rules {
  const { title, rules, allows } = description;
  const { ties = rules.ties, goalTest = rules.goalTest, duplicates = rules.duplicates } = asked;
  const refuse = (option: keyof Rules, value: string, allowed?: readonly string[]) => {
    if (allowed === undefined || allowed.includes(value)) return;
    throw new InputError(`${title} ${allows!.because}, so it cannot follow that rule`, undefined, {
      remedies: allowed.map((other) => ({ option, value: other })),
    });
  };
  refuse('ties', ties, allows?.ties);
  refuse('goalTest', goalTest, allows?.goalTest);
  refuse('duplicates', duplicates, allows?.duplicates);
  return { ties, goalTest, duplicates };
}

export function takes(parameter: EngineParameter, value: unknown): value is number | boolean {
  if (typeof parameter.default === 'boolean') return typeof value === 'boolean';
  const isNumber = parameter.isWhole ? Number.isInteger(value) : Number.isFinite(value);
  return isNumber && (value as number) >= (parameter.least ?? 0);
}

export function wantedBy(parameter: EngineParameter): string {
  if (typeof parameter.default === 'boolean') return 'true or false';
  return `${parameter.isWhole ? 'a whole number, ' : ''}${parameter.least ?? 0} or more`;
}

/** The parameter's value among the options, or its default. */
export function parameterIn({ parameter }: EngineDescription, options: object): number | boolean {
  if (parameter === undefined) return false;
  const { option } = parameter;
  const value: unknown = Reflect.get(options, option);
  if (value === undefined || value === parameter.default) return parameter.default;
  if (takes(parameter, value)) return value;
  throw new InputError(`The option ${option} must be ${wantedBy(parameter)}, not ${show(value)}.`);
}

export function guaranteeAt(description: EngineDescription, value: number | boolean): Guarantee {
  return value === description.parameter?.leastCostAt ? 'least-cost' : description.guarantee;
}
