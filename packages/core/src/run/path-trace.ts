import type { SearchEvent } from '../events.js';
import type { Space } from '../space/space.js';

type Event<S, M> = SearchEvent<S, M>;

/** Turns the moves of a depth-first search into events, giving each node that it visits an id. */
export class PathTrace<S, M> {
  /** By depth: the ids of the nodes on the path. */
  private readonly ids: number[] = [];
  private nextId = 0;
  private bound = 0;

  constructor(
    private readonly space: Space<S, M>,
    private readonly observer: (event: Event<S, M>) => void,
  ) {}

  start(h: number, bound: number): void {
    this.bound = bound;
    this.ids[0] = this.nextId++;
    this.here('start', 0, 0, h);
  }

  here(type: Event<S, M>['type'], depth: number, g: number, h: number): void {
    this.observer(this.event(type, this.ids[depth], this.space.cursor.state(), depth, g, h));
  }

  child(type: 'generate' | 'prune', move: number, parentDepth: number, g: number, h: number): void {
    const id = (this.ids[parentDepth + 1] = this.nextId++);
    this.emitChild(type, id, move, parentDepth, g, h);
  }

  duplicate(move: number, parentDepth: number, g: number, seenAt: number, h: number): void {
    this.emitChild('duplicate', this.ids[seenAt], move, parentDepth, g, h);
  }

  private emitChild(
    type: Event<S, M>['type'],
    id: number,
    move: number,
    parentDepth: number,
    g: number,
    h: number,
  ): void {
    const { space } = this;
    const event = this.event(type, id, space.childState(move), parentDepth + 1, g, h);
    this.observer({ ...event, move: space.cursor.label(move) });
  }

  private event(
    type: Event<S, M>['type'],
    id: number,
    state: S,
    depth: number,
    g: number,
    h: number,
  ): Event<S, M> {
    const parent = depth === 0 ? null : this.ids[depth - 1];
    return { type, id, parent, state, depth, g, h, f: g + h, bound: this.bound };
  }
}
