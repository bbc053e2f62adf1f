import type { SearchEvent } from '../events.js';
import { No } from '../none.js';
import type { Counts } from '../run/counts.js';
import { badEstimate, costOverflow, isEstimate } from '../space/contract.js';
import { labelsOf } from '../space/replay.js';
import { FoundEarly, misuse, neverPauses } from './context.js';
import type { Context, GoalNode, NodeHolder } from './context.js';
import type { PathNode } from './parts.js';
import { PathRules } from './path-rules.js';

type EventType = SearchEvent<unknown, unknown>['type'];

class Branch implements PathNode, GoalNode {
  readonly depth: number;
  f: number;
  /** How many of its children are held. */
  held = 0;

  constructor(
    private readonly path: RecursivePath,
    readonly id: number,
    readonly parent: Branch | undefined,
    readonly move: number,
    readonly g: number,
    readonly h: number,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.f = g + h;
  }

  get state(): unknown {
    return this.path.goTo(this).state();
  }

  isGoal(): boolean {
    return this.path.isGoal(this);
  }

  expand(bound: number, f?: (child: PathNode) => number): PathNode[] {
    return this.path.childrenOf(this, bound, f);
  }

  cutOff(bound: number): void {
    this.path.emit('prune', this, bound);
  }

  solution(goesOn?: boolean): unknown[] {
    return this.path.solutionAt(this, goesOn);
  }
}

/** The path of a recursive search. The cursor follows the engine to whichever node it turns to. */
export class RecursivePath implements NodeHolder {
  readonly root: Branch;
  private readonly rules: PathRules;
  /** By depth, the nodes from the root to where the cursor stands, which is at `depth`. */
  private readonly line: Branch[];
  private depth = 0;
  private readonly observer: Context['observer'];
  private readonly counts: Counts;
  private readonly testsOnGenerate: boolean;
  private closest: Branch;
  private lastId = 0;
  private lastGoalEmitted: Branch | undefined = undefined;

  constructor(private readonly context: Context) {
    const { estimator, cursor } = (this.rules = new PathRules(context));
    this.observer = context.observer;
    this.counts = context.counts;
    this.testsOnGenerate = context.rules.goalTest === 'generate';
    const h = estimator.estimate();
    if (!isEstimate(h)) throw badEstimate(h, cursor.state());
    if (h === Infinity) context.noteDeadEnd();
    this.root = this.closest = new Branch(this, 0, undefined, No.Move, 0, h);
    this.line = [this.root];
    context.counts.store();
    context.counts.noteFrontier(1);
    context.prove(h);
    this.emit('start', this.root);
  }

  goTo(node: Branch): PathRules['cursor'] {
    if (this.isOnLine(node)) this.climbTo(node.depth);
    else if (this.isOnLine(node.parent!)) this.stepTo(node);
    else this.crossTo(node);
    return this.rules.cursor;
  }

  private isOnLine(node: Branch): boolean {
    return node.depth <= this.depth && this.line[node.depth] === node;
  }

  private climbTo(depth: number): void {
    while (this.depth > depth) {
      const left = this.line[this.depth--];
      this.counts.release(left.held);
      left.held = 0;
      this.rules.states?.pop();
      this.rules.cursor.undo(left.move);
    }
  }

  /** Goes to a child of a node on the line. */
  private stepTo(child: Branch): void {
    const { cursor, states } = this.rules;
    this.climbTo(child.depth - 1);
    // A move's number means something only once the moves of its position have been listed.
    if (child.parent!.held === 0) cursor.first();
    states?.pushChild(child.move);
    cursor.apply(child.move);
    this.line[++this.depth] = child;
  }

  private crossTo(node: Branch): void {
    const descent: Branch[] = [];
    for (let at = node; !this.isOnLine(at); at = at.parent!) descent.push(at);
    for (const next of descent.reverse()) this.stepTo(next);
  }

  isGoal(node: Branch): boolean {
    const isGoal = this.goTo(node).isGoal();
    this.counts.noteFrontier(node.depth + 1);
    if (isGoal) this.emit('goal', node);
    return isGoal;
  }

  childrenOf(node: Branch, bound: number, fOf?: (child: PathNode) => number): Branch[] {
    const { context, rules } = this;
    if (context.counts.expanded++ >= context.counts.pauseAt) throw neverPauses(context);
    if (node.held > 0) throw misuse(context, 'expands a node twice without leaving it');
    const cursor = this.goTo(node);
    this.emit('expand', node, bound);
    const children: Branch[] = [];
    const back = rules.backAfter(node.move);
    for (let move = rules.firstAfter(node.move); move !== No.Move; move = cursor.next(move)) {
      const child = move === back ? undefined : this.childBy(node, move, bound);
      if (child === undefined) continue;
      if (fOf && child.h < Infinity) child.f = fOf(child);
      if (this.observer !== undefined)
        this.emitChild(child.h < Infinity ? 'generate' : 'prune', child, bound);
      if (this.testsOnGenerate === true && rules.space.childIsGoal(move)) {
        throw new FoundEarly(child);
      }
      if (child.h < Infinity) children.push(child);
      else context.noteDeadEnd();
    }
    return children;
  }

  private childBy(node: Branch, move: number, bound: number): Branch | undefined {
    const { space, estimator } = this.rules;
    const { counts } = this;
    const g = node.g + space.cost(move);
    const seenAt = this.rules.duplicateOf(move, node.depth);
    if (seenAt !== No.Depth) {
      if (this.observer !== undefined) this.emitDuplicate(node, move, g, seenAt, bound);
      return undefined;
    }
    const h = estimator.peek(move, node.h, Infinity);
    if (!isEstimate(h)) throw badEstimate(h, space.childState(move));
    if (g + h === Infinity && h < Infinity) throw costOverflow(space.childState(move));
    counts.store();
    node.held++;
    counts.generated++;
    counts.noteDepth(node.depth + 1);
    const child = new Branch(this, ++this.lastId, node, move, g, h);
    if (h < this.closest.h) this.closest = child;
    return child;
  }

  emit(type: EventType, node: Branch, bound?: number): void {
    if (this.observer !== undefined) this.send(type, node, bound);
  }

  private send(type: EventType, node: Branch, bound?: number): void {
    this.lastGoalEmitted = type === 'goal' ? node : undefined;
    this.observer!({
      type,
      ...eventOf(node, bound),
      state: node.state,
      ...(type === 'prune' && { wasHeld: true }),
    });
  }

  private emitChild(type: EventType, child: Branch, bound: number): void {
    const { space, cursor } = this.rules;
    this.observer!({
      type,
      ...eventOf(child, bound),
      state: space.childState(child.move),
      move: cursor.label(child.move),
    });
  }

  private emitDuplicate(node: Branch, move: number, g: number, seenAt: number, bound: number) {
    if (seenAt === node.depth - 1) return;
    const { id, h } = this.line[seenAt];
    this.emitChild('duplicate', new Branch(this, id, node, move, g, h), bound);
  }

  solutionAt(goal: Branch, goesOn?: boolean): unknown[] {
    if (this.lastGoalEmitted !== goal) this.emit('goal', goal);
    return this.movesTo(goal, goesOn);
  }

  movesToClosest(): unknown[] {
    return this.movesTo(this.closest);
  }

  private movesTo(end: Branch, goesOn?: boolean): unknown[] {
    const moves: number[] = [];
    for (let node = end; node.parent; node = node.parent) moves.push(node.move);
    return labelsOf(this.rules.spaceToRead(goesOn), moves.reverse());
  }

  waiting(): never[] {
    return [];
  }
}

/** An infinite bound is left out, since JSON has no way to write it. */
function eventOf({ id, parent, depth, g, h, f }: Branch, bound = Infinity) {
  return { id, parent: parent?.id ?? null, depth, g, h, f, ...(bound < Infinity && { bound }) };
}
