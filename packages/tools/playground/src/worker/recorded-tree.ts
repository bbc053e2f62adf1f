import type { SearchEvent } from '@statespace/core';
import type { EngineNotes } from '@statespace/teach';
import type { Side, Status } from './messages.js';

export type Event = SearchEvent<unknown, unknown>;

/** A node as the events have described it so far. */
export interface Recorded {
  readonly id: number;
  readonly state: unknown;
  readonly side: Side | undefined;
  readonly h: number;
  parent: Recorded | undefined;
  move: unknown;
  depth: number;
  g: number;
  f: number;
  status: Status;
  repeated: boolean;
  children: Recorded[] | undefined;
  /** The children that are no longer kept. */
  forgotten: number;
}

/** Rebuilds a search tree from an engine's events. */
export abstract class RecordedTree {
  /** For each side, the node of interest: the latest expanded, or where the search ended. */
  readonly focus = new Map<Side | undefined, Recorded>();

  static of(engine: EngineNotes): RecordedTree {
    return engine.hasFrontier ? new WholeTree() : new PathTree();
  }

  /** Gives the node that the event changed, if it changed one. */
  abstract record(event: Event): Recorded | undefined;
  /** The parent that an event names. It holds only until the next event. */
  abstract parentOf(event: Event): Recorded | undefined;

  protected grow(event: Event, repeated = false): Recorded {
    const { type, id, state, side, move, depth, g, h, f } = event;
    const parent = this.parentOf(event);
    const status = type === 'prune' ? 'dropped' : 'waiting';
    const place = { parent, move, depth, children: undefined, forgotten: 0 };
    const node: Recorded = { id, state, side, g, h, f, status, repeated, ...place };
    if (parent) (parent.children ??= []).push(node);
    return node;
  }
}

/** For a search that keeps all that it has reached. */
class WholeTree extends RecordedTree {
  /** The nodes since the search last began, whose ids count up from `firstId`. */
  private nodes: Recorded[] = [];
  private firstId = 0;
  /** A search may return a goal that it found before it began again. */
  private goal: Recorded | undefined;

  parentOf({ parent }: Event): Recorded | undefined {
    return parent === null ? undefined : this.nodes[parent - this.firstId];
  }

  record(event: Event): Recorded | undefined {
    const { type, id, side } = event;
    const beginsAgain = type === 'start' && !side && this.focus.has(side);
    if (beginsAgain && id > this.firstId) [this.nodes, this.firstId] = [[], id];
    const at = id - this.firstId;
    const node = this.nodes[at] ?? this.goal!;
    switch (type) {
      case 'start':
        this.nodes[at] = this.grow(event);
        if (!this.focus.has(side)) this.focus.set(side, this.nodes[at]);
        return this.nodes[at];
      case 'generate':
      case 'prune':
        if (!event.wasHeld) return (this.nodes[at] = this.grow(event));
        if (node !== this.goal) node.status = 'dropped';
        return node;
      case 'improve':
      case 'reopen':
        return this.reroute(node, event);
      case 'duplicate':
        return undefined;
      default:
        if (type === 'expand') node.status = 'expanded';
        if (type === 'goal') this.goal = node;
        this.focus.set(side, node);
        return node;
    }
  }

  private reroute(node: Recorded, event: Event): Recorded {
    const { move, depth, g, f } = event;
    const siblings = node.parent?.children;
    siblings?.splice(siblings.indexOf(node), 1);
    Object.assign(node, { parent: this.parentOf(event), move, depth, g, f, status: 'waiting' });
    (node.parent!.children ??= []).push(node);
    return node;
  }
}

/** Such a search can visit millions of nodes, so a finished branch larger than this is forgotten. */
const LARGEST_FINISHED_BRANCH = 250;

/** For a search that keeps only its path. Of one that makes passes, it has the latest. */
class PathTree extends RecordedTree {
  /** By depth: the nodes on the path, each with the number of nodes made before it was entered. */
  private path: { node: Recorded; madeBefore: number }[] = [];
  private made = 0;
  /** A pass that has been announced. The last one stays on show until this one does something. */
  private nextPass: Event | undefined;
  private bound = -Infinity;
  private lastBound = -Infinity;
  /** Branch and bound comes back at its end to a goal that it has long left. */
  private goal: Recorded | undefined;

  parentOf({ depth }: Event): Recorded | undefined {
    return this.path[depth - 1]?.node;
  }

  record(event: Event): Recorded | undefined {
    const { type, depth } = event;
    if (type === 'duplicate') return undefined;
    if (type === 'start') {
      if (this.path.length === 0) return this.plant(event);
      return void (this.nextPass = event);
    }
    if (this.nextPass) this.plant(this.nextPass);
    if (type === 'generate' || (type === 'prune' && !event.wasHeld)) {
      this.leaveBelow(depth - 1);
      this.made++;
      return this.grow(event, event.f <= this.lastBound && this.parentOf(event)!.repeated);
    }
    const node = type === 'goal' && event.id === this.goal?.id ? this.goal : this.enter(event);
    if (type === 'prune') return this.giveUp(node, event);
    if (type === 'goal') this.goal = node;
    else Object.assign(node, { status: 'expanded', children: undefined, forgotten: 0 });
    this.focus.set(undefined, node);
    return node;
  }

  private plant(event: Event): Recorded {
    [this.lastBound, this.bound] = [this.bound, event.bound ?? -Infinity];
    const node = this.grow(event, event.f <= this.lastBound);
    this.nextPass = undefined;
    this.path = [{ node, madeBefore: this.made }];
    this.focus.set(undefined, node);
    return node;
  }

  private enter(event: Event): Recorded {
    const { id, depth } = event;
    if (this.path[depth]?.node.id === id) return this.path[depth].node;
    this.leaveBelow(depth - 1);
    const node = this.parentOf(event)?.children?.find((it) => it.id === id) ?? this.grow(event);
    this.path[depth] = { node, madeBefore: this.made };
    return node;
  }

  private leaveBelow(depth: number): void {
    while (this.path.length > depth + 1) {
      const { node, madeBefore } = this.path.pop()!;
      if (!node.children || this.made - madeBefore <= LARGEST_FINISHED_BRANCH) continue;
      node.forgotten = node.children.length;
      node.children = undefined;
    }
  }

  /** A node that is given up after its expansion has a new f, and may be tried again. */
  private giveUp(node: Recorded, { f }: Event): Recorded {
    node.status = node.status === 'expanded' && f < Infinity ? 'waiting' : 'dropped';
    node.f = f;
    for (const child of node.children ?? []) child.status = 'dropped';
    return node;
  }
}
