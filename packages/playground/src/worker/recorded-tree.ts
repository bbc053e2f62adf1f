import type { SearchEvent } from '@statespace/core';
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

/** A pass can visit millions of nodes, so a finished branch larger than this is forgotten. */
const LARGEST_FINISHED_BRANCH = 250;

/** Rebuilds the search tree from an engine's events. Of a deepening search it keeps one pass. */
export class RecordedTree {
  /** For each side, the node of interest: the latest expanded, or where the search ended. */
  readonly focus = new Map<Side | undefined, Recorded>();
  /** By id; in a deepening search by depth, since its events concern only its path. */
  private nodes: Recorded[] = [];
  /** A pass that has been announced. The last one stays on show until this one does something. */
  private nextPass: Event | undefined;
  private bound = -Infinity;
  private lastBound = -Infinity;

  constructor(private readonly deepening: boolean) {}

  /** Gives the node that the event changed, if it changed one. */
  record(event: Event): Recorded | undefined {
    switch (event.type) {
      case 'start':
        if (!this.deepening || this.nodes.length === 0) return this.plant(event);
        this.nextPass = event;
        return undefined;
      case 'generate':
      case 'prune':
        return this.grow(event);
      case 'improve':
      case 'reopen':
        return this.reroute(event);
      case 'expand':
      case 'goal':
      case 'meet':
        return this.attend(event);
      default:
        return undefined;
    }
  }

  /** The parent that an event names. It holds only until the next event. */
  parentOf({ parent, depth }: Event): Recorded | undefined {
    return parent === null ? undefined : this.nodes[this.deepening ? depth - 1 : parent];
  }

  private plant(event: Event): Recorded {
    [this.lastBound, this.bound] = [this.bound, event.bound ?? -Infinity];
    const root = this.add(event, undefined);
    if (this.deepening || !this.focus.has(event.side)) this.focus.set(event.side, root);
    return root;
  }

  private grow(event: Event): Recorded {
    const parent = this.parentOf(event)!;
    const child = this.add(event, parent);
    if (event.type === 'prune') child.status = 'dropped';
    (parent.children ??= []).push(child);
    return child;
  }

  private reroute({ id, parent, move, depth, g, f }: Event): Recorded {
    const node = this.nodes[id];
    const siblings = node.parent?.children;
    siblings?.splice(siblings.indexOf(node), 1);
    Object.assign(node, { parent: this.nodes[parent!], move, depth, g, f, status: 'waiting' });
    (node.parent!.children ??= []).push(node);
    return node;
  }

  private attend(event: Event): Recorded {
    if (this.nextPass) this.plant(this.nextPass);
    this.nextPass = undefined;
    const node = this.nodes[this.deepening ? event.depth : event.id];
    if (event.type === 'expand') node.status = 'expanded';
    if (this.deepening) forgetLargeBranches(node.parent?.children ?? []);
    this.focus.set(event.side, node);
    return node;
  }

  private add({ id, state, side, move, depth, g, h, f }: Event, parent: Recorded | undefined) {
    const repeated = f <= this.lastBound && (parent?.repeated ?? true);
    const node: Recorded = {
      id,
      state,
      side,
      h,
      parent,
      move,
      depth,
      g,
      f,
      status: 'waiting',
      repeated,
      children: undefined,
      forgotten: 0,
    };
    return (this.nodes[this.deepening ? depth : id] = node);
  }
}

/** Ids are given out in the order of the walk, so the gap to the next sibling is a branch's size. */
function forgetLargeBranches(siblings: Recorded[]): void {
  for (let at = 0; at + 1 < siblings.length; at++) {
    const branch = siblings[at];
    if (!branch.children || siblings[at + 1].id - branch.id <= LARGEST_FINISHED_BRANCH) continue;
    branch.forgotten = branch.children.length;
    branch.children = undefined;
  }
}
