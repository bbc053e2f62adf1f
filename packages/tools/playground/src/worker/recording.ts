import type { SearchNode } from '@statespace/core';
import { canSearchBackward } from '@statespace/core/internal';
import {
  Meetings,
  narrate,
  pseudocodeOf,
  StepReducer,
  type Circumstances,
  type EventToNarrate,
} from '@statespace/teach';
import { endingOf } from './ending.js';
import { Improvements } from './improvements.js';
import type { NarratedEvent, Card, Frame, Mark, Sample, TreeNodeView } from './messages.js';
import { RecordedTree, type Event, type Recorded } from './recorded-tree.js';
import type { Stepped } from './replay.js';
import type { Subject } from './subject.js';
import { Bands, Samples } from './tallies.js';
import { pathTo, windowAround } from './tree-window.js';
import { childrenOf, gAfter, waysBack } from './unreported.js';

const MOST_WAITING = 400;
const MOST_LISTED = 40;
const MOST_EVENTS = 200;
/** However long a step is, these are listed. */
const TURNING_POINTS = ['start', 'goal', 'meet'];

/** How closely a step is watched: not at all, enough to narrate it, or with a frame for each event. */
export type Detail = 'none' | 'whole' | 'lines';

/** One run of a real engine, observed so that it can be drawn after any step. It only goes forward. */
export class Recording {
  private stepsBack = 0;
  private readonly search: Stepped;
  private readonly tree: RecordedTree;
  private readonly steps: StepReducer;
  private readonly meetings: Meetings | undefined;
  private readonly bands: Bands;
  private readonly samples = new Samples();
  private readonly improvements: Improvements;
  /** The node that stands for each place of a map, by face. */
  private readonly places: Map<string, Recorded> | undefined;
  private detail: Detail = 'whole';
  private events: NarratedEvent[] = [];
  private unlisted: Frame['unlisted'] = [];
  private lines: Frame[] = [];
  /** The front of the frontier just before a node was taken from it. */
  private waiting: SearchNode<unknown>[] = [];

  constructor(private readonly subject: Subject) {
    const { engine, problem, heuristic } = subject;
    const weighsMeetings = engine.searchesBackward && engine.ranksBy && canSearchBackward(problem);
    this.steps = new StepReducer(engine);
    this.meetings = weighsMeetings ? new Meetings(problem, heuristic) : undefined;
    this.tree = RecordedTree.of(engine);
    this.bands = new Bands(engine.groupsBy);
    this.improvements = new Improvements(subject);
    this.places = subject.isMap ? new Map() : undefined;
    this.search = subject.observe((event) => this.observe(event));
    // Asking for the frontier makes the search set up its roots.
    this.search.frontier(0);
    this.tellOfReturn();
    this.noteBest();
    this.samples.add(this.sample());
  }

  get step(): number {
    return this.steps.step.number;
  }

  get hasEnded(): boolean {
    return this.search.result !== undefined;
  }

  /** Expands one state. Watched line by line, it gives a frame for each event. */
  advance(detail: Detail): Frame[] | undefined {
    this.detail = detail;
    [this.events, this.unlisted, this.lines] = [[], [], []];
    this.lookAtFrontier();
    this.search.step();
    this.tellOfReturn();
    this.noteBest();
    if (this.samples.wants(this.step)) this.samples.add(this.sample());
    return detail === 'lines' ? this.lines : undefined;
  }

  private noteBest(): void {
    if (this.subject.engine.improves) this.improvements.note(this.step, this.search.best);
  }

  private lookAtFrontier(): void {
    this.waiting = this.detail === 'none' ? [] : this.search.frontier(MOST_LISTED);
  }

  private observe(reported: Event): void {
    const event = this.steps.add(reported);
    const { type, depth } = event;
    const node = this.tree.record(event);
    const beginsAgain = type === 'expand' && depth === 0 && !event.side && this.step > 1;
    if (beginsAgain) this.places?.clear();
    if ((type === 'goal' || type === 'meet') && this.step > 0) this.lookAtFrontier();
    if (node) this.bands.count(event, node);
    if (node && this.places) this.mark(this.places, node);
    const parent = this.tree.parentOf(event);
    this.tell(event, parent);
    if (type === 'expand') this.tellOfWaysBack(event, node!);
    if (this.meetings?.add(event)) this.tell({ ...event, type: 'best', fate: 'best' }, parent);
  }

  /** An engine that goes on past a goal reports no second event if it then returns that goal at once. */
  private tellOfReturn(): void {
    const last = this.steps.step.events.at(-1);
    if (!this.hasEnded || last?.fate !== 'goal') return;
    const { lines } = pseudocodeOf(this.subject.engine);
    if (lines.some(({ tags }) => tags.includes('return'))) this.tell({ ...last, fate: 'return' });
  }

  /** A place that has several nodes shows the one expanded, or else the one that goes first. */
  private mark(places: Map<string, Recorded>, node: Recorded): void {
    const place = this.subject.face(node.state);
    const rival = places.get(place);
    const isOutranked =
      rival?.status === 'expanded' ||
      (rival?.status === 'waiting' && rival.side === node.side && rival.f < node.f);
    if (node.status === 'expanded' || !isOutranked) places.set(place, node);
  }

  private tellOfWaysBack(event: Event, node: Recorded): void {
    const { problem, engine } = this.subject;
    if (!node.parent || engine.duplicates === 'none') return;
    for (const { move, cost } of waysBack(problem, event, node.parent.state)) {
      this.stepsBack++;
      const way = event.side === 'backward' ? {} : { move };
      const child = { parent: node.id, depth: node.depth + 1, g: gAfter(engine, node, cost) };
      const back = { ...described(node.parent), ...child, f: NaN };
      this.tell({ ...back, type: 'back', fate: 'back', ...way }, node);
    }
  }

  private tell(event: EventToNarrate, from?: Recorded): void {
    if (this.detail === 'none') return;
    const { subject } = this;
    const { type, fate, side, wasHeld } = event;
    const isFull = this.events.length >= MOST_EVENTS;
    if (isFull && !TURNING_POINTS.includes(type)) {
      return void this.unlisted.push({ type, fate, side, wasHeld });
    }
    const move = 'move' in event ? subject.nameMove(event.move, from!.state) : undefined;
    const circumstances: Circumstances = {
      engine: subject.engine,
      step: this.steps.step,
      waiting: this.waiting,
      isWholeFrontier: this.waiting.length < MOST_LISTED,
      move,
      nameOf: subject.isMap ? subject.face : undefined,
      meeting: this.meetings,
      bounds: subject.engine.improves ? this.sample() : undefined,
    };
    this.events.push({
      ...this.card(event),
      type,
      fate,
      wasHeld,
      move,
      sentence: narrate(event, circumstances),
      sentenceForGuessing:
        event.type === 'expand'
          ? narrate(event, { ...circumstances, isGuessing: true })
          : undefined,
    });
    if (this.detail !== 'lines') return;
    this.noteBest();
    const showsChildren = event.type === 'expand' && subject.engine.groupsBy === 'passes';
    const children = showsChildren ? childrenOf(subject, event as Event) : undefined;
    this.lines.push({ ...this.frame(), isPartial: true, bands: this.bands.latest(true), children });
  }

  private sample(): Sample {
    const { stats } = this.search;
    const { isGuided, warning } = this.subject;
    // A heuristic that overestimates proves nothing.
    const lowerBound = isGuided && warning ? NaN : this.search.lowerBound;
    const { f = NaN, depth = 0 } = this.steps.step.node ?? {};
    const best = this.search.best?.cost ?? Infinity;
    return { step: this.step, f, depth, stored: stats.stored, lowerBound, best };
  }

  frame(): Frame {
    const { search, subject, events } = this;
    const { goalTest } = subject.engine;
    const sides = [...this.tree.focus.values()].map(pathTo);
    const hasQueue = subject.engine.hasFrontier;
    const goal = goalTest === 'expand' ? events.findLast(({ type }) => type === 'goal') : undefined;
    const meeting = this.meetings && events.find(({ type }) => type === 'meet');
    const listed = hasQueue ? search.frontier(MOST_WAITING) : [];
    const waiting = listed.filter(({ id }) => id !== goal?.id);
    const isWhole = hasQueue && listed.length < MOST_WAITING;
    const stillWaiting = isWhole && !this.hasEnded && new Set(listed.map(({ id }) => id));
    return {
      step: this.step,
      stats: search.stats,
      stepsBack: this.stepsBack,
      events: [...events],
      unlisted: [...this.unlisted],
      isPartial: false,
      frontier: hasQueue
        ? frontOfEachSide(waiting).map((node) => this.card(node))
        : (sides[0] ?? []).map((node) => this.card(described(node))).reverse(),
      frontierSize: isWhole ? waiting.length : undefined,
      trees: sides.map((path) => this.treeNodes(path, stillWaiting || undefined)),
      bands: this.bands.latest(this.hasEnded && !goal),
      samples: this.samples.upTo(this.sample()),
      improvements: this.improvements.upTo(this.step),
      marks: this.places && this.marks(this.places),
      ending: search.result && endingOf(search.result, subject, goal ?? meeting),
    };
  }

  private card({ id, parent, state, depth, g, h, f, side }: SearchNode<unknown>): Card {
    return { id, parent, depth, g, h, f, side, face: this.subject.face(state) };
  }

  private treeNodes(path: Recorded[], stillWaiting: Set<number> | undefined): TreeNodeView[] {
    // A search that begins again keeps its old tree on show for the rest of the step.
    const beginsAgain = stillWaiting && this.events.at(-1)?.fate === 'restart';
    return windowAround(path).map((node, rank) => {
      const { id, parent, move, status, repeated } = node;
      // No event reports a copy that leaves the frontier because its state was expanded.
      const hasLeft = status === 'waiting' && stillWaiting?.has(id) === false;
      return {
        ...this.card(described(node)),
        status: beginsAgain && !parent ? 'waiting' : hasLeft ? 'dropped' : status,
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
}

function described({ id, parent, state, depth, g, h, f, side }: Recorded): SearchNode<unknown> {
  return { id, parent: parent?.id ?? null, state, depth, g, h, f, side };
}

const frontOfEachSide = (waiting: SearchNode<unknown>[]): SearchNode<unknown>[] =>
  [false, true].flatMap((backward) =>
    waiting.filter(({ side }) => (side === 'backward') === backward).slice(0, MOST_LISTED),
  );
