import type { TableCache } from '../cache.js';
import { ProblemError, show } from '../errors.js';
import type { SearchNode } from '../events.js';
import type { SearchOptions } from '../options.js';
import type { Heuristic, SearchProblem } from '../problem.js';
import { fromGoals, fromStart, type Direction } from '../space/audit.js';
import { canSearchBackward, lackForBackward } from '../space/backward.js';
import { inMoveOrder } from '../space/move-order.js';
import { FoundEarly, misuse, type Context, type GoalNode, type NodeHolder } from './context.js';
import {
  guaranteeAt,
  parameterIn,
  rulesUnder,
  type FullDescription,
  type Rules,
} from './description.js';
import { EventRelay } from './event-relay.js';
import type { Answer, Frontier, PathNode, Priority, Run, Steps, Walk } from './parts.js';
import { PathSearch, type SearchOutcome } from './path-search.js';
import { PriorityQueue } from './priority-queue.js';
import { Queue } from './queue.js';

/** Makes the parts for engines that keep only their path. They are handed in, so that a bundle can lack them. */
export interface PathParts {
  walk(context: Context): Walk & NodeHolder;
  path(context: Context): NodeHolder & { readonly root: PathNode };
}

export interface Design {
  readonly pathParts: PathParts;
  readonly description: FullDescription;
  readonly mayWaivePathCheck: boolean;
  search(run: Run, parameter: number | boolean): Steps;
}

/** Drives an engine's generator, and hands it the parts that it asks for. */
export class KitSearch<S, M> extends PathSearch<S, M> implements Run, Context {
  readonly description: FullDescription;
  readonly ordered: SearchProblem<S, M>;
  readonly rules: Rules;
  readonly heuristic: Heuristic<unknown> | undefined;
  readonly backwardHeuristic: Heuristic<unknown> | undefined;
  readonly observer: Context['observer'];
  readonly cache: TableCache | undefined;
  readonly mayWaivePathCheck: boolean;
  readonly mayPruneMoves: boolean;
  /** Makes the walk that the engine asks for. `guideSearch` replaces it, to share passes among threads. */
  makeWalk: PathParts['walk'];
  /** The engine's generator, and on top of it those that it has called. */
  private readonly calls: Steps[] = [];
  private readonly parameter: number | boolean;
  private holder: NodeHolder | undefined = undefined;
  /** Of the nodes that `restart` has forgotten, the one that came closest to a goal. */
  private earlierClosest: { moves: unknown[]; h: number } | undefined = undefined;
  private readonly relay: EventRelay | undefined;
  private provesBounds: boolean;

  constructor(
    problem: SearchProblem<S, M>,
    options: SearchOptions<S, M>,
    private readonly design: Design,
  ) {
    const { description } = design;
    super(problem, options, description);
    this.makeWalk = design.pathParts.walk;
    const { guarantee, layout, usesHeuristic = true } = (this.description = description);
    const lack = description.searchesBackward && lackForBackward(problem);
    if (lack) throw new ProblemError(`To search backwards, the problem needs ${lack}.`);

    const { ties } = (this.rules = rulesUnder(description, options));
    const breaksTies = layout === 'priority-queue' || layout === 'stack';
    const sortsChildren = !breaksTies && (ties === 'alphabetical' || ties === 'path');
    this.ordered = inMoveOrder(problem, options.moveOrder, sortsChildren);
    const { heuristic, backwardHeuristic, observer } = options as SearchOptions<unknown, unknown>;
    this.heuristic = usesHeuristic ? heuristic : undefined;
    this.backwardHeuristic = usesHeuristic
      ? (backwardHeuristic ?? this.heuristic?.backward)
      : undefined;
    this.relay = observer && new EventRelay(observer);
    this.observer = this.relay?.send;
    this.cache = options.cache;
    this.mayWaivePathCheck = design.mayWaivePathCheck && options.duplicates === undefined;
    this.mayPruneMoves = guarantee !== 'none' && !options.duplicates && !options.ties;
    const measuresCost = guarantee !== 'fewest-moves' || problem.cost === undefined;
    this.provesBounds = measuresCost && !this.distrustsEstimates;

    const parameter = (this.parameter = parameterIn(description, options));
    if (!this.distrustsEstimates) this.guarantee = guaranteeAt(description, parameter);
    if (this.guarantee === 'least-cost' && this.losesRoutes(options)) this.guarantee = 'none';
    if (description.parameter?.isCostFactor && this.guarantee === 'none') {
      const holds = !this.distrustsEstimates && !this.losesRoutes(options);
      if (holds) this.costFactor = parameter as number;
    }
    if (description.needsConsistency) {
      const estimates = [this.heuristic, this.backwardHeuristic];
      if (estimates.some((h) => h?.isConsistent?.(problem) === false)) this.noteInconsistency();
    }
  }

  /**
   * Whether these rules can drop the cheapest route to a state. The first route to be generated need
   * not be the cheapest. The first to be expanded is, but only under a consistent heuristic, and no
   * heuristic is assumed to be consistent.
   */
  private losesRoutes({ goalTest, duplicates }: SearchOptions<S, M>): boolean {
    return (
      goalTest === 'generate' ||
      duplicates === 'generated' ||
      (duplicates === 'expanded' && this.heuristic !== undefined)
    );
  }

  isDue(): boolean {
    return this.counts.expanded >= this.counts.pauseAt;
  }

  prove(lowerBound: number): void {
    if (lowerBound > this.lowerBound) this.raiseBound(lowerBound);
  }

  private raiseBound(lowerBound: number): void {
    if (this.provesBounds && this.warning === undefined) {
      this.lowerBound = Math.min(lowerBound, this.bestCost);
    }
  }

  report(goal: unknown): void {
    const moves = (goal as Partial<GoalNode> | undefined)?.solution?.(true);
    if (!moves) throw misuse(this, `reported ${show(goal)}. Report a goal node`);
    this.reportMoves(moves as M[]);
  }

  reportMoves(moves: M[]): void {
    if (!this.keepIfBetter(moves)) return;
    this.relay?.noteBest();
    this.announceBest();
    // `onSolution` may have aborted the search.
    this.pauseSoon();
  }

  pauseSoon(): void {
    const { counts } = this;
    counts.pauseAt = Math.min(counts.pauseAt, counts.expanded + 1);
    this.endSlice();
  }

  restart(round?: string): void {
    if (this.holder && this.holdsClosest()) {
      const h = this.holder.leastEstimate ?? Infinity;
      this.earlierClosest = { moves: this.holder.movesToClosest(), h };
    }
    this.holder = undefined;
    this.counts.recount();
    this.relay?.restart(round);
  }

  noteInconsistency(): void {
    this.guarantee = 'none';
    this.costFactor = undefined;
    this.provesBounds = false;
    this.lowerBound = 0;
  }

  queue(): Frontier {
    return this.holding(new Queue(this)).open();
  }

  priorityQueue(f: Priority, first?: 'deepest' | 'shallowest'): Frontier {
    return this.holding(new PriorityQueue(this, f, first)).open();
  }

  walk(): Walk {
    return this.holding(this.makeWalk(this));
  }

  root(): PathNode {
    return this.holding(this.design.pathParts.path(this)).root;
  }

  private holding<H extends NodeHolder>(holder: H): H {
    if (this.holder) throw misuse(this, 'takes a second frontier, walk or root. Use only one');
    return (this.holder = holder);
  }

  protected open(): SearchOutcome<S, M> | undefined {
    this.calls.push(this.design.search(this, this.parameter));
    return this.resume();
  }

  protected advance(budget: number): SearchOutcome<S, M> | undefined {
    this.counts.pauseAt = this.counts.expanded + budget;
    return budget > 0 ? this.resume() : undefined;
  }

  private resume(): SearchOutcome<S, M> | undefined {
    const { calls } = this;
    try {
      for (let answer: Answer | undefined; ;) {
        const { done, value } = calls[calls.length - 1].next(answer!);
        answer = done ? value : undefined;
        if (done && calls.length === 1) return this.outcomeOf(value);
        if (done) calls.pop();
        else if (value) calls.push(value);
        else return undefined;
      }
    } catch (thrown) {
      if (thrown instanceof FoundEarly) return this.solved(thrown.goal.solution() as M[]);
      throw thrown;
    }
  }

  private outcomeOf(answer: Answer): SearchOutcome<S, M> | undefined {
    if (this.best && answer === this.best) {
      this.relay?.repeatBest();
      return this.solved();
    }
    if (answer === 'unsolvable' && this.best) {
      throw misuse(this, "returned 'unsolvable' after a solution. Return run.best ?? 'unsolvable'");
    }
    if (answer === 'unsolvable') return this.exhausted();
    if (answer === 'incomplete') return this.stop('incomplete');
    const moves = (answer as Partial<GoalNode> | undefined)?.solution?.();
    if (moves) return this.solved(moves as M[]);
    throw misuse(
      this,
      `returned ${show(answer)}. Return a goal node, 'unsolvable' or 'incomplete'`,
    );
  }

  protected override directions(): Direction<S>[] {
    const { problem, heuristic, backwardHeuristic } = this;
    const forward = fromStart(problem, heuristic as Heuristic<S> | undefined);
    if (!this.description.searchesBackward || !canSearchBackward(problem)) return [forward];
    return [forward, fromGoals(problem, backwardHeuristic as Heuristic<S> | undefined)];
  }

  protected override movesToClosest(): M[] {
    const moves = this.holdsClosest() ? this.holder?.movesToClosest() : this.earlierClosest?.moves;
    return (moves ?? []) as M[];
  }

  private holdsClosest(): boolean {
    const { holder, earlierClosest } = this;
    if (earlierClosest === undefined) return true;
    return holder !== undefined && (holder.leastEstimate ?? Infinity) <= earlierClosest.h;
  }

  protected override knowsClosest(): boolean {
    // The backward side may run out long before the forward one has come near.
    return this.heuristic !== undefined && !this.description.searchesBackward;
  }

  protected waiting(most: number): SearchNode<S>[] {
    const nodes = this.holder?.waiting(most) ?? [];
    return nodes.map((node) => this.relay?.renumbered(node) ?? node) as SearchNode<S>[];
  }
}
