/**
 * What {@link check} can find. Only `inconsistent` and `near-miss` are warnings.
 * Later releases may add kinds.
 *
 * | Kind               | Meaning |
 * | ------------------ | ------- |
 * | `inadmissible`     | An estimate is above the cost of a path to a goal. |
 * | `inconsistent`     | An estimate falls along a move by more than the move costs. |
 * | `bad-estimate`     | An estimate is NaN, negative or not a number. |
 * | `key-collision`    | Two states share a key but behave differently. |
 * | `mutates-state`    | A function changes the state that it was given. |
 * | `nondeterministic` | A function answers the same question in two ways. |
 * | `bad-cost`         | A cost is negative, infinite, NaN or not a number. |
 * | `bad-goal`         | `goals` and `isGoal` disagree. |
 * | `bad-predecessor`  | `predecessors` or `reversible` disagrees with the moves. |
 * | `bad-solvability`  | `isSolvable` rejects a state that can be solved. |
 * | `bad-cursor`       | The cursor disagrees with the plain definition. |
 * | `bad-rank`         | The cursor's rank is out of range, or shared by two states. |
 * | `near-miss`        | A member that nothing uses, such as `costs`, is spelt nearly as one of ours. |
 */
export type FindingKind =
  | 'inadmissible'
  | 'inconsistent'
  | 'bad-estimate'
  | 'key-collision'
  | 'mutates-state'
  | 'nondeterministic'
  | 'bad-cost'
  | 'bad-goal'
  | 'bad-predecessor'
  | 'bad-solvability'
  | 'bad-cursor'
  | 'bad-rank'
  | 'near-miss';

/** One kind of fault, with the smallest case that shows it. */
export interface Finding<S, Kind extends string = FindingKind> {
  /** What is wrong. */
  readonly kind: Kind;
  /** An `error` can make an answer wrong; a `warning` leaves the answers right for the problem as written. */
  readonly severity: 'error' | 'warning';
  /** How many of the states examined show it. */
  readonly count: number;
  /** The smallest: for an estimate, the nearest to a goal; otherwise the nearest to the start. */
  readonly state: S;
  /** The numbers that prove it, and the remedy. */
  readonly message: string;
  /** The state as text, beside the other state involved if there is one. */
  readonly drawing: string;
  /** The name of the heuristic at fault, if one is. */
  readonly heuristic?: string;
}

/** How close a heuristic comes to the truth. Dead ends, real or claimed, are left out of the means. */
export interface HeuristicQuality {
  /** Its name. */
  readonly name: string;
  /** How many states with an exactly known distance the means cover. With none, both are 0. */
  readonly states: number;
  /** The mean estimate. */
  readonly meanEstimate: number;
  /** The mean true distance. */
  readonly meanDistance: number;
}

/** Two heuristics compared state by state. */
export interface HeuristicComparison {
  /** Their names, the one that is more often higher first. */
  readonly names: readonly [string, string];
  /** On how many states each is higher than the other. */
  readonly higher: readonly [number, number];
  /** Whether the first is sometimes higher and never lower. */
  readonly dominates: boolean;
}

/** How far a problem's `key` was tested. A twin is a state that shares its key with an earlier one. */
export interface TwinCoverage {
  /** How many twins were compared with the earlier state. */
  readonly compared: number;
  /** False if there are more. */
  readonly exhaustive: boolean;
}

/** What {@link check} found. */
export interface CheckReport<S> {
  /** True if no finding is an error. */
  readonly ok: boolean;
  /** True if every reachable state was examined, false if a sample was. */
  readonly exhaustive: boolean;
  /** How many states were examined. */
  readonly states: number;
  /**
   * How many of them had their moves and predecessors tried. The others lie at the edge of a
   * sample, and were given only to `isGoal`, `key`, `isSolvable` and the heuristics.
   */
  readonly expanded: number;
  /** At how many states the cursor was compared with the plain rules, if the problem has one. */
  readonly cursorStates?: number;
  /** Present if the problem has a `key`. */
  readonly twins?: TwinCoverage;
  /** How many of the states have a known path to a goal. Only these can show an overestimate. */
  readonly solvable: number;
  /** The faults, errors first. */
  readonly findings: Finding<S>[];
  /** How good each heuristic is. */
  readonly quality: HeuristicQuality[];
  /** Each pair of heuristics. */
  readonly comparisons: HeuristicComparison[];
}

/** The part of a report that says what was looked at. */
export type Coverage = Pick<
  CheckReport<unknown>,
  'exhaustive' | 'states' | 'expanded' | 'cursorStates' | 'twins'
>;
