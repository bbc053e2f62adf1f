// Groups an engine's events into steps. Traces, marking, quizzes and the playground all read these.
import type { SearchEvent, SearchNode } from '@statespace/core';
import type { EngineNotes } from './engine-notes.js';

export type AnyNode = SearchNode<unknown>;

/** What became of a node: the type of its event, made exact where one type has several meanings. */
export type Fate =
  | Exclude<SearchEvent<unknown, unknown>['type'], 'prune'>
  /** A start that is not the first, such as a new pass of IDA*. */
  | 'restart'
  /** A child from which, by its estimate, no goal can be reached. */
  | 'dead-end'
  /** A child whose f is above the bound of its pass. */
  | 'beyond-bound'
  /** A node that the search held, and now drops. */
  | 'given-up'
  /** A node that the search leaves after expanding it, with a new f. */
  | 'backed-up'
  /** A goal that was found earlier, and is now the answer. */
  | 'return';

export interface StepEvent<M = unknown> extends SearchEvent<unknown, M> {
  readonly fate: Fate;
  /** On `backed-up`: the f with which it was expanded. */
  readonly earlierF?: number;
}

/** One expansion, and all that happens before the next. */
export interface SearchStep<M = unknown> {
  /** Step 0 sets the search up, and expands nothing. */
  readonly number: number;
  readonly node?: StepEvent<M>;
  /** The node of the step before. */
  readonly previous?: StepEvent<M>;
  /** What the engine calls the round in which `node` is expanded, if it searches in rounds. */
  readonly round?: string;
  /** In order, beginning with `node`. */
  readonly events: StepEvent<M>[];
  /** What waits after the step, next first. Events do not tell, so whoever steps the search sets it. */
  frontier?: AnyNode[];
}

export class StepReducer<M = unknown> {
  /** The step under way. No earlier one is kept, since a search may take millions. */
  step: SearchStep<M> = { number: 0, events: [] };
  /** By depth, the node last expanded there, in a search that keeps only its path. */
  private readonly path: AnyNode[] = [];
  private lastGoal: number | undefined;
  private round: string | undefined;

  /** `onStep` is given each step when the next begins, so the last one stays in `step`. */
  constructor(
    private readonly engine: EngineNotes,
    private readonly onStep?: (step: SearchStep<M>) => void,
  ) {}

  add(event: SearchEvent<unknown, M>): StepEvent<M> {
    const fate = this.fateOf(event);
    const earlierF = fate === 'backed-up' ? this.path[event.depth].f : undefined;
    const added = { ...event, fate, earlierF };
    if (fate === 'goal') this.lastGoal = event.id;
    if (event.type === 'start') this.round = event.round;
    if (fate === 'expand') {
      const { step, round } = this;
      this.onStep?.(step);
      this.step = { number: step.number + 1, node: added, previous: step.node, round, events: [] };
      if (!this.engine.hasFrontier) this.path[event.depth] = event;
    }
    this.step.events.push(added);
    return added;
  }

  private fateOf({ type, id, depth, f, side, wasHeld }: SearchEvent<unknown, M>): Fate {
    if (type === 'start') return this.step.number > 0 && !side ? 'restart' : type;
    if (type === 'goal') return id === this.lastGoal ? 'return' : type;
    if (type !== 'prune') return type;
    if (wasHeld) return this.path[depth]?.id === id ? 'backed-up' : 'given-up';
    return this.engine.groupsBy === 'passes' && f < Infinity ? 'beyond-bound' : 'dead-end';
  }
}

export const withFate = <M>({ events }: SearchStep<M>, ...fates: Fate[]): StepEvent<M>[] =>
  events.filter(({ fate }) => fates.includes(fate));
