// The sentences that say what a search did, and why.
import { counted, figure } from '@statespace/text';
import type { EngineNotes } from './engine-notes.js';
import type { AnyNode, Fate, SearchStep, StepEvent } from './steps.js';
import { DUPLICATES, tiesText } from './wording.js';

/**
 * Two things that a class asks about have no event from the engine: the move straight `back` to the
 * parent, and a child that makes the `best` path so far between the two sides of a search.
 */
type Unreported = 'back' | 'best';

export interface NarratedKind extends Pick<StepEvent, 'side'> {
  readonly type: StepEvent['type'] | Unreported;
  readonly fate: Fate | Unreported;
}

export type EventToNarrate = Omit<StepEvent, 'type' | 'fate'> & NarratedKind;

/** What a sentence may draw on besides its event. */
export interface Circumstances {
  readonly engine: EngineNotes;
  readonly step: SearchStep;
  /** The front of the frontier just before a node was taken from it. */
  readonly waiting: readonly AnyNode[];
  readonly isWholeFrontier: boolean;
  /** The name of the event's move. */
  readonly move?: string;
  /** Given where states have short names, as places on a map do. */
  readonly nameOf?: (state: unknown) => string;
  /** Given in a ranked search from both ends: the cheapest path so far, and the other side's estimate. */
  readonly meeting?: { readonly best: number; hBackOf(node: AnyNode): number };
  /** Given in a search that improves: the best cost so far, and what no solution can beat. */
  readonly bounds?: { readonly best: number; readonly lowerBound: number };
  /** The reader is to guess the next state, so nothing may be said of the runner-up. */
  readonly isGuessing?: boolean;
}

export function narrate(event: EventToNarrate, circumstances: Circumstances): string {
  const { engine, meeting } = circumstances;
  const child = moveText(event, circumstances);
  const [g, f] = [event.g, event.f].map(figure);
  switch (event.fate) {
    case 'start':
    case 'restart':
      return opening(event, circumstances);
    case 'expand':
      return whyChosen(event, circumstances) + bestAndMean(circumstances);
    case 'generate':
      return `${child} gives ${newChild(event, circumstances)}`;
    case 'improve':
      return `${child} is a cheaper route to a state reached before, whose g falls to ${g}.`;
    case 'reopen':
      return `${child} is a cheaper route (g = ${g}) to a state already expanded, so it waits again.`;
    case 'back':
      return `${child} leads straight back to the parent. It is skipped, and not counted as generated.`;
    case 'duplicate':
      return engine.isBare
        ? `${child} gives a state that it has reached before at no greater cost.`
        : `${child} gives a state ${DUPLICATES[engine.duplicates].child ?? 'already reached'}, so it is dropped.`;
    case 'dead-end':
      return `${child} gives a state that the heuristic calls a dead end, so it is dropped.`;
    case 'beyond-bound':
      return `${child} gives f = ${f}, beyond the bound of ${figure(event.bound!)}, so it is cut off.`;
    case 'given-up':
    case 'backed-up':
      return givenUp(event, circumstances);
    case 'best':
      return `Both sides have reached this state. The path through it is the cheapest so far, so best = ${figure(meeting!.best)}.`;
    case 'meet':
      return `The two searches meet: this state is ${counted(event.depth, 'move')} from the ${endOf(event)}.${bestAndMean(circumstances)}`;
    case 'goal':
      return whyGoal(event, circumstances);
    case 'return':
      return `Nothing is left to try, so the answer is this goal, at cost ${g}.`;
  }
}

const endOf = ({ side }: AnyNode) => (side === 'backward' ? 'goal' : 'start');

const limitAt = ({ bound }: EventToNarrate) =>
  bound === undefined ? '' : `; the limit is ${figure(bound)}`;

function moveText({ side, parent, depth }: AnyNode, { engine, step, move }: Circumstances): string {
  if (side === 'backward') return 'A move taken backwards';
  const hasBackedUp = engine.groupsBy === 'passes' && parent !== step.node?.id;
  return hasBackedUp ? `Back at depth ${depth - 1}, move “${move}”` : `Move “${move}”`;
}

function sum(node: AnyNode, { engine, meeting }: Circumstances): string {
  const terms = engine.f === 'g + h' ? `${figure(node.g)} + ${figure(node.h)} = ` : '';
  const hBack = meeting ? `, where hBack = ${figure(meeting.hBackOf(node))}` : '';
  return `f = ${engine.f} = ${terms}${figure(node.f)}${hBack}`;
}

/** The two figures that say when a ranked search from both ends may stop. */
function bestAndMean({ meeting, waiting }: Circumstances): string {
  if (!meeting) return '';
  const [forward, backward] = ['forward', 'backward'].map(
    (side) => waiting.find((node) => node.side === side)?.f ?? Infinity,
  );
  const mean = forward / 2 + backward / 2;
  const best = `best = ${meeting.best < Infinity ? figure(meeting.best) : '∞'}`;
  return mean < Infinity
    ? ` The mean of the two lowest f is ${figure(mean)}, and ${best}.`
    : ` One frontier is empty, and ${best}.`;
}

function opening(
  { side, fate, bound, round }: EventToNarrate,
  { engine, bounds }: Circumstances,
): string {
  if (side) return 'One frontier begins at the start, and another at the goal.';
  if (engine.groupsBy === 'passes') {
    return fate === 'restart'
      ? `The pass is over. The bound rises to ${figure(bound!)}, the lowest f that was cut off.`
      : `The first bound is the f of the start, ${figure(bound!)}.`;
  }
  const how = round ? `, with ${round}` : '';
  if (fate === 'restart') return `The search begins again at the start${how}.${standing(bounds)}`;
  if (round) return `The search begins at the start${how}.`;
  return engine.hasFrontier && !engine.isBare
    ? 'The frontier holds only the start.'
    : 'The search begins at this state.';
}

function standing(bounds: Circumstances['bounds']): string {
  if (!bounds || !(bounds.lowerBound > 0)) return '';
  return ` What it has cut off shows that no solution costs less than ${figure(bounds.lowerBound)}.`;
}

function newChild(event: EventToNarrate, circumstances: Circumstances): string {
  const { isBare, hasFrontier, ranksBy, groupsBy } = circumstances.engine;
  if (isBare) return 'a state not seen before.';
  if (groupsBy === 'passes') {
    return event.f > event.bound!
      ? `a goal. Its f = ${figure(event.f)} is beyond the bound, but the goal test comes first.`
      : `f = ${figure(event.f)}, within the bound, so the search goes down to it.`;
  }
  if (!hasFrontier) return `a child with ${sum(event, circumstances)}.`;
  const child = ranksBy === 'f' ? `with ${sum(event, circumstances)}` : `at depth ${event.depth}`;
  return `a child ${child}. It joins the ${ranksBy ? 'frontier' : 'back of the queue'}.`;
}

function givenUp(event: EventToNarrate, { engine, nameOf, bounds, step }: Circumstances): string {
  if (bounds && step.events.some(({ type, id }) => type === 'goal' && id === event.id)) {
    return 'The goal is not expanded, since no path beyond it could cost less.';
  }
  const reason = engine.reasons?.prune ? `: ${engine.reasons.prune}` : '';
  const it = nameOf?.(event.state) ?? `A state at depth ${event.depth}`;
  if (bounds && event.f >= bounds.best && event.bound === undefined) {
    return `${it} is given up: with f = ${figure(event.f)}, it cannot beat the best cost, ${figure(bounds.best)}.`;
  }
  return `${it} is given up${reason}. Its f is ${figure(event.f)}${limitAt(event)}.`;
}

function whyGoal(event: EventToNarrate, circumstances: Circumstances): string {
  const { goalTest, takesFirstRanked, groupsBy } = circumstances.engine;
  if (event.depth > 0 && goalTest === 'generate')
    return 'This child is a goal, so the search ends.';
  if (event.depth > 0 && takesFirstRanked) return whyLowest('The goal', event, circumstances);
  // Some engines, such as branch and bound, go on past a goal.
  return groupsBy === 'passes'
    ? 'This state is a goal, so the search ends.'
    : `This state is a goal, reached at cost ${figure(event.g)}.`;
}

function whyChosen(event: EventToNarrate, circumstances: Circumstances): string {
  const { engine, step } = circumstances;
  const reason = engine.reasons?.expand;
  const isRecursive = !engine.hasFrontier && !engine.groupsBy;
  if (engine.isBare) return 'The engine asks for the moves of this state.';
  if (isRecursive && event.depth === 0) {
    return `The search begins at the start, with ${sum(event, circumstances)}.`;
  }
  if (reason || isRecursive) {
    const because = reason ? ` because ${reason}` : '';
    const it = step.round ? `In ${step.round}, this state` : 'This state';
    return `${it} is next${because}. It has ${sum(event, circumstances)}${limitAt(event)}.`;
  }
  if (engine.groupsBy === 'passes') return whyInPass(event, circumstances);
  if (engine.groupsBy === 'layers') return whyInLayer(event, step);
  return whyLowest('This state', event, circumstances, step.previous);
}

function whyInPass(event: EventToNarrate, circumstances: Circumstances): string {
  const { previous } = circumstances.step;
  const bound = figure(event.bound!);
  if (event.depth === 0) {
    return previous
      ? `A new pass starts again from the top, with the bound raised from ${figure(previous.bound!)} to ${bound}.`
      : `The first pass starts at the top, and will go no further than f = ${bound}.`;
  }
  const way = previous?.id === event.parent ? 'Going deeper' : 'After backing up';
  return `${way}, this is the next state within the bound: ${sum(event, circumstances)} ≤ ${bound}.`;
}

function whyInLayer(node: AnyNode, { previous }: SearchStep): string {
  const { depth, side } = node;
  const isNewLayer = previous?.depth !== depth || previous.side !== side;
  if (side) {
    return isNewLayer
      ? `The ${side} frontier is no larger than the other, so it expands its whole next layer, ${counted(depth, 'move')} from the ${endOf(node)}.`
      : `The ${side} side is finishing layer ${depth}, and this state has waited there longest.`;
  }
  if (!previous) return 'The start is the only state in the queue.';
  return isNewLayer
    ? `Layer ${depth - 1} is finished, so layer ${depth} begins with the state that has waited longest.`
    : `This state has waited longest. All of layer ${depth} goes before any of layer ${depth + 1}.`;
}

/** `it` is what the sentence calls the node. */
function whyLowest(it: string, node: AnyNode, circumstances: Circumstances, previous?: AnyNode) {
  const { engine, waiting, isWholeFrontier, nameOf, isGuessing } = circumstances;
  const isStack = engine.ranksBy === 'depth';
  const others = waiting.filter(({ id, side }) => id !== node.id && side === node.side);
  if (others.length === 0) return `${it} is alone in the frontier.`;
  // A reader's own engine may put something else before f.
  if (others.some(({ f }) => f < node.f))
    return `${it} is next. It has ${sum(node, circumstances)}.`;

  let rise = '';
  if (previous && node.f > previous.f && figure(node.f) !== figure(previous.f)) {
    rise = isStack ? 'The search backs up. ' : `Nothing is left at f = ${figure(previous.f)}. `;
  }
  const claim = isStack ? `greatest depth, ${node.depth}` : `lowest ${sum(node, circumstances)}`;
  const lowest = `${rise}${it} has the ${claim}`;
  const tied = others.filter(({ f }) => f === node.f).length;
  if (tied > 0) {
    const atLeast = tied === others.length && !isWholeFrontier ? 'at least ' : '';
    return `${lowest}. It ties with ${atLeast}${counted(tied, 'other')}, and ${tiesText(engine)}.`;
  }
  if (isGuessing) return `${lowest}.`;
  const [runnerUp] = others;
  const next = figure(isStack ? runnerUp.depth : runnerUp.f);
  if (!isStack && next === figure(node.f)) return `${lowest}, by a hair.`;
  return `${lowest}; the next${nameOf ? `, ${nameOf(runnerUp.state)},` : ''} has ${next}.`;
}
