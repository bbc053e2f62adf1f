import type { Search, SearchNode, SearchResult, Stats } from '@statespace/core';
import type { Event } from './recorded-tree.js';

export type Stepped = Pick<
  Search<unknown, unknown>,
  'step' | 'frontier' | 'stats' | 'result' | 'lowerBound' | 'best'
>;

/** Lets an engine that cannot pause be stepped: it has run to its end, and its events are retold. */
export class Replay implements Stepped {
  result: SearchResult<unknown, unknown> | undefined;
  readonly lowerBound = NaN;
  readonly best = undefined;
  private told = 0;
  private readonly counts = { expanded: 0, generated: 0 };
  private readonly waiting = new Map<number, SearchNode<unknown>>();

  constructor(
    private readonly events: Event[],
    private readonly outcome: SearchResult<unknown, unknown>,
    private readonly observer: (event: Event) => void,
  ) {}

  /** Only the engine knows how many states it holds, and it says so at the end if at all. */
  get stats(): Stats {
    return { ...this.outcome.stats, ...this.counts, stored: this.result?.stats.stored || NaN };
  }

  frontier(most = Infinity): SearchNode<unknown>[] {
    if (this.told === 0) this.tellUpToExpansion();
    const front = [];
    for (const node of this.waiting.values()) if (front.push(node) >= most) break;
    return front;
  }

  step() {
    if (this.told < this.events.length) this.tell();
    this.tellUpToExpansion();
    return this.result;
  }

  private tellUpToExpansion(): void {
    while (this.told < this.events.length && this.events[this.told].type !== 'expand') this.tell();
    if (this.told === this.events.length) this.result = this.outcome;
  }

  private tell(): void {
    const event = this.events[this.told++];
    const { type, id } = event;
    if ('move' in event) this.counts.generated++;
    if (type === 'expand') this.counts.expanded++;
    if (type === 'expand') this.waiting.delete(id);
    else if (type !== 'duplicate' && type !== 'goal') this.waiting.set(id, event);
    this.observer(event);
  }
}
