import type { SearchEvent, SearchNode } from '../events.js';

type AnyEvent = SearchEvent<unknown, unknown>;

/** Passes events on to an observer, and remembers what must outlast a `restart` of the search. */
export class EventRelay {
  /** Each frontier numbers its nodes from 0, so this is added to keep ids unique. */
  private firstId = 0;
  private nextId = 0;
  private round: string | undefined = undefined;
  private lastGoal: AnyEvent | undefined = undefined;
  private bestGoal: AnyEvent | undefined = undefined;

  constructor(private readonly observer: (event: AnyEvent) => void) {}

  readonly send = (given: AnyEvent): void => {
    const event = this.renumbered(given);
    this.nextId = Math.max(this.nextId, event.id + 1);
    if (event.type === 'goal') this.lastGoal = event;
    const { round } = this;
    this.observer(round && event.type === 'start' ? { ...event, round } : event);
  };

  renumbered<Node extends SearchNode<unknown>>(node: Node): Node {
    const { firstId } = this;
    if (firstId === 0) return node;
    const parent = node.parent === null ? null : node.parent + firstId;
    return { ...node, id: node.id + firstId, parent };
  }

  restart(round: string | undefined): void {
    this.round = round;
    this.firstId = this.nextId;
  }

  /** The latest goal is the best so far. */
  noteBest(): void {
    this.bestGoal = this.lastGoal;
  }

  /** Sends the best goal again, so that the events end with the answer. */
  repeatBest(): void {
    if (this.bestGoal) this.observer(this.bestGoal);
  }
}
