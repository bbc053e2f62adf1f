import type { Search, SearchNode } from '@statespace/core';
import type { Beat, Card, Ending, Frame, Mark, Sample, Twig } from './messages.js';
import { endingWords, sentenceFor, type Before } from './narration.js';
import { RecordedTree, type Event, type Recorded } from './recorded-tree.js';
import type { Subject } from './subject.js';
import { Bands, Samples } from './tallies.js';
import { pathTo, windowAround } from './tree-window.js';

const MOST_WAITING = 400;
const MOST_LISTED = 40;
const MOST_BEATS = 200;

/** One run of a real engine, observed so that it can be drawn after any step. It only goes forward. */
export class Recording {
  step = 0;
  private readonly search: Search<unknown, unknown>;
  private readonly tree: RecordedTree;
  private readonly bands: Bands;
  private readonly samples = new Samples();
  /** The latest node at each place of a map, by face. */
  private readonly places: Map<string, Recorded> | undefined;
  /** The events of the latest step, each with its parent. */
  private events: [Event, Recorded | undefined][] = [];
  private before: Before = { waiting: [], isWholeFrontier: true, last: undefined };
  private last: Event | undefined;

  constructor(private readonly subject: Subject) {
    const { family } = subject.engine;
    this.tree = new RecordedTree(family === 'passes');
    this.bands = new Bands(family);
    this.places = subject.isMap ? new Map() : undefined;
    this.search = subject.start({ observer: (event) => this.observe(event) });
    // Asking for the frontier makes the search set up its roots.
    this.search.frontier(0);
    this.samples.add(this.sample());
  }

  get hasEnded(): boolean {
    return this.search.result !== undefined;
  }

  /** Expands one state. Only a step that was `watched` can say why that state came next. */
  advance(watched: boolean): void {
    const waiting = watched ? this.search.frontier(MOST_LISTED) : [];
    this.before = { waiting, isWholeFrontier: waiting.length < MOST_LISTED, last: this.last };
    this.events = [];
    this.search.step();
    if (this.samples.wants(this.step)) this.samples.add(this.sample());
  }

  private observe(event: Event): void {
    const node = this.tree.record(event);
    if (event.type === 'expand') {
      this.step++;
      this.last = event;
      if (event.bound !== undefined && event.depth === 0) this.places?.clear();
    }
    if (this.events.length === MOST_BEATS) this.events.pop();
    this.events.push([event, this.tree.parentOf(event)]);
    if (!node) return;
    this.bands.count(event, node);
    if (!this.places) return;
    const place = this.subject.face(node.state);
    if (node.status === 'expanded' || this.places.get(place)?.status !== 'expanded') {
      this.places.set(place, node);
    }
  }

  private sample(): Sample {
    const { stats, lowerBound } = this.search;
    return { step: this.step, f: this.last?.f ?? NaN, stored: stats.stored, lowerBound };
  }

  frame(): Frame {
    const { search, subject } = this;
    const sides = [...this.tree.focus.values()].map(pathTo);
    const hasFrontier = subject.engine.family !== 'passes';
    const waiting = hasFrontier ? search.frontier(MOST_WAITING) : [];
    const isWhole = hasFrontier && waiting.length < MOST_WAITING;
    const stillWaiting = isWhole && !this.hasEnded && new Set(waiting.map(({ id }) => id));
    return {
      step: this.step,
      stats: search.stats,
      beats: this.events.map(([event, from]) => this.beat(event, from)),
      frontier: hasFrontier
        ? frontOfEachSide(waiting).map((node) => this.card(node))
        : (sides[0] ?? []).map((node) => this.card(described(node))).reverse(),
      frontierSize: isWhole ? waiting.length : undefined,
      trees: sides.map((path) => this.twigs(path, stillWaiting || undefined)),
      bands: this.bands.latest(),
      samples: this.samples.upTo(this.sample()),
      marks: this.places && this.marks(this.places),
      ending: this.ending(),
    };
  }

  private card({ id, parent, state, depth, g, h, f, side }: SearchNode<unknown>): Card {
    return { id, parent, depth, g, h, f, side, face: this.subject.face(state) };
  }

  private beat(event: Event, from: Recorded | undefined): Beat {
    const { type } = event;
    const move = 'move' in event ? this.subject.nameMove(event.move, from!.state) : undefined;
    const sentence = sentenceFor(event, move ?? '', this.subject.engine, {
      ...this.before,
      expanded: this.last?.id,
    });
    return { ...this.card(event), type, move, sentence };
  }

  private twigs(path: Recorded[], stillWaiting: Set<number> | undefined): Twig[] {
    return windowAround(path).map((node, rank) => {
      const { id, parent, move, status, repeated } = node;
      // No event reports a copy that leaves the frontier because its state was expanded.
      const hasLeft = status === 'waiting' && stillWaiting?.has(id) === false;
      return {
        ...this.card(described(node)),
        status: hasLeft ? 'dropped' : status,
        move: parent && move !== undefined ? this.subject.nameMove(move, parent.state) : undefined,
        children: node.children?.length ?? node.forgotten,
        repeated,
        onPath: rank < path.length,
      };
    });
  }

  private marks(places: Map<string, Recorded>): Map<string, Mark> {
    const { face } = this.subject;
    return new Map(
      [...places].map(([place, { status, side, g, f, parent }]) => [
        place,
        { status, side, g, f, from: parent && face(parent.state) },
      ]),
    );
  }

  private ending(): Ending | undefined {
    const { result } = this.search;
    if (!result) return undefined;
    const { face, nameMove } = this.subject;
    const words = endingWords(result, this.subject);
    if (result.status !== 'solved') return words;
    const { states, cost } = result;
    const moves = result.moves.map((move, at) => nameMove(move, states[at]));
    return { ...words, solution: { faces: states.map(face), moves, cost } };
  }
}

const described = (node: Recorded): SearchNode<unknown> => ({
  ...node,
  parent: node.parent?.id ?? null,
});

const frontOfEachSide = (waiting: SearchNode<unknown>[]): SearchNode<unknown>[] =>
  [false, true].flatMap((backward) =>
    waiting.filter(({ side }) => (side === 'backward') === backward).slice(0, MOST_LISTED),
  );
