// The sentences that say what a search did, and why.
import type { SearchNode } from '@statespace/core';
import { hasFrontier } from '@statespace/core/internal';
import { isRanked, tiesText } from '@statespace/solver';
import { counted, figure } from '@statespace/text';
import type { EngineNotes } from '../view/engine-notes.js';
import type { NarratedEvent } from './messages.js';
import type { Event } from './recorded-tree.js';
import type { Subject } from './subject.js';

/** An engine's event, or a move back to the parent. */
export type Happening = Omit<Event, 'type'> & Pick<NarratedEvent, 'type'>;

/** What was so just before a step. */
export interface Before {
  /** The front of the frontier. */
  readonly waiting: SearchNode<unknown>[];
  readonly isWholeFrontier: boolean;
  /** The previous expansion. */
  readonly last: Event | undefined;
  /** The id of the node that the step went on to expand. */
  readonly expanded?: number;
}

export function sentenceFor(event: Happening, move: string, subject: Subject, before: Before) {
  const { engine } = subject;
  const hasBackedUp = engine.layout === 'passes' && event.parent !== before.expanded;
  const child =
    event.side === 'backward'
      ? 'A move taken backwards'
      : hasBackedUp
        ? `Back at depth ${event.depth - 1}, move “${move}”`
        : `Move “${move}”`;
  switch (event.type) {
    case 'start':
      return opening(event, engine);
    case 'expand':
      return whyNext(event, subject, before);
    case 'generate':
      return `${child} gives ${newChild(event, engine)}`;
    case 'improve':
      return `${child} is a cheaper route to a state reached before, whose g falls to ${figure(event.g)}.`;
    case 'reopen':
      return `${child} is a cheaper route (g = ${figure(event.g)}) to a state already expanded, so it waits again.`;
    case 'back':
      return `${child} leads straight back to the parent. It is skipped, and not counted as generated.`;
    case 'duplicate':
      return `${child} gives a state ${duplicate(engine)}.`;
    case 'prune':
      return event.wasHeld ? givenUp(event, subject) : `${child} gives ${cutOff(event)}`;
    case 'meet':
      return `The two searches meet: this state is ${counted(event.depth, 'move')} from the ${
        event.side === 'backward' ? 'goal' : 'start'
      }.`;
    case 'goal':
      return whyGoal(event, subject, before);
  }
}

function sum({ g, h, f }: Happening, engine: EngineNotes): string {
  const terms = engine.f === 'g + h' ? `${figure(g)} + ${figure(h)} = ` : '';
  return `f = ${engine.f} = ${terms}${figure(f)}`;
}

function opening(event: Happening, engine: EngineNotes): string {
  if (event.side) return 'One frontier begins at the start, and another at the goal.';
  if (hasFrontier(engine) && !engine.isBare) return 'The frontier holds only the start.';
  if (engine.layout !== 'passes') return 'The search begins at this state.';
  return event.id > 0
    ? `The pass is over. The bound rises to ${figure(event.bound!)}, the lowest f that was cut off.`
    : `The first bound is the f of the start, ${figure(event.bound!)}.`;
}

function newChild(event: Happening, engine: EngineNotes): string {
  const [f, depth] = [figure(event.f), `a child at depth ${event.depth}`];
  if (engine.isBare) return 'a state not seen before.';
  switch (engine.layout) {
    case 'queue':
      return `${depth}. It joins the back of the queue.`;
    case 'stack':
      return `${depth}. It joins the frontier.`;
    case 'priority-queue':
      return `a child with ${sum(event, engine)}. It joins the frontier.`;
    case 'path':
      return `a child with ${sum(event, engine)}.`;
    case 'passes':
      return event.f > event.bound!
        ? `a goal. Its f = ${f} is beyond the bound, but the goal test comes first.`
        : `f = ${f}, within the bound, so the search goes down to it.`;
  }
}

function duplicate({ duplicates, isBare }: EngineNotes): string {
  if (isBare) return 'that it has reached before at no greater cost';
  if (duplicates === 'path') return 'that is on its own path, so it is dropped';
  if (duplicates === 'expanded') return 'already expanded, so it is dropped';
  const price = duplicates === 'reopen' ? ' at no greater cost' : '';
  return `already reached${price}, so it is dropped`;
}

const cutOff = ({ h, f, bound }: Happening) =>
  h === Infinity
    ? 'a state that the heuristic calls a dead end, so it is dropped.'
    : `f = ${figure(f)}, beyond the bound of ${figure(bound!)}, so it is cut off.`;

const limitAt = ({ bound }: Happening) =>
  bound === undefined ? '' : `; the limit is ${figure(bound)}`;

function givenUp(event: Happening, { engine, isMap, face }: Subject): string {
  const reason = engine.reasons?.prune ? `: ${engine.reasons.prune}` : '';
  const it = isMap ? face(event.state) : `A state at depth ${event.depth}`;
  return `${it} is given up${reason}. Its f is ${figure(event.f)}${limitAt(event)}.`;
}

function whyGoal(event: Happening, subject: Subject, before: Before): string {
  const { engine } = subject;
  if (engine.goalTest === 'generate' && event.depth > 0) {
    return 'This child is a goal, so the search ends.';
  }
  if (isRanked(engine) && !engine.reasons?.expand && event.depth > 0) {
    return whyLowest(event, subject, { ...before, last: undefined }, 'The goal');
  }
  // Branch and bound does not end at a goal.
  return engine.layout === 'passes'
    ? 'This state is a goal, so the search ends.'
    : `This state is a goal, reached at cost ${figure(event.g)}.`;
}

function whyNext(event: Happening, subject: Subject, before: Before): string {
  const { engine } = subject;
  const { last } = before;
  const { depth } = event;
  if (engine.isBare) return 'The engine asks for the moves of this state.';
  if (engine.layout === 'path' && depth === 0)
    return `The search begins at the start, with ${sum(event, engine)}.`;
  if (engine.reasons?.expand || engine.layout === 'path') {
    const reason = engine.reasons?.expand ? ` because ${engine.reasons.expand}` : '';
    return `This state is next${reason}. It has ${sum(event, engine)}${limitAt(event)}.`;
  }
  if (isRanked(engine)) return whyLowest(event, subject, before, 'This state');
  if (engine.layout === 'passes') {
    const bound = figure(event.bound!);
    if (depth === 0) {
      return last
        ? `A new pass starts again from the top, with the bound raised from ${figure(last.bound!)} to ${bound}.`
        : `The first pass starts at the top, and will go no further than f = ${bound}.`;
    }
    const way = last?.id === event.parent ? 'Going deeper' : 'After backing up';
    return `${way}, this is the next state within the bound: ${sum(event, engine)} ≤ ${bound}.`;
  }
  const isNewLayer = last?.depth !== depth || last.side !== event.side;
  if (engine.searchesBackward) {
    const [side, end] = event.side === 'backward' ? ['backward', 'goal'] : ['forward', 'start'];
    return isNewLayer
      ? `The ${side} frontier is no larger than the other, so it expands its whole next layer, ${counted(depth, 'move')} from the ${end}.`
      : `The ${side} side is finishing layer ${depth}, and this state has waited there longest.`;
  }
  if (!last) return 'The start is the only state in the queue.';
  return isNewLayer
    ? `Layer ${depth - 1} is finished, so layer ${depth} begins with the state that has waited longest.`
    : `This state has waited longest. All of layer ${depth} goes before any of layer ${depth + 1}.`;
}

function whyLowest(event: Happening, subject: Subject, before: Before, it: string): string {
  const { engine } = subject;
  const isStack = engine.layout === 'stack';
  const others = before.waiting.filter(({ id, side }) => id !== event.id && side === event.side);
  if (others.length === 0) return `${it} is alone in the frontier.`;
  // A reader's own engine may put something else before f.
  if (others.some(({ f }) => f < event.f)) return `${it} is next. It has ${sum(event, engine)}.`;
  const claim = isStack ? `the greatest depth, ${event.depth}` : `the lowest ${sum(event, engine)}`;
  const tied = others.filter(({ f }) => f === event.f).length;
  const { last } = before;
  const hasRisen = last && event.f > last.f && figure(event.f) !== figure(last.f);
  const rise = !hasRisen
    ? ''
    : isStack
      ? 'The search backs up. '
      : `Nothing is left at f = ${figure(last.f)}. `;
  const lowest = `${rise}${it} has ${claim}`;
  if (tied === 0) {
    const next = figure(isStack ? others[0].depth : others[0].f);
    if (!isStack && next === figure(event.f)) return `${lowest}, by a hair.`;
    const name = subject.isMap ? `, ${subject.face(others[0].state)},` : '';
    return `${lowest}; the next${name} has ${next}.`;
  }
  const atLeast = tied === others.length && !before.isWholeFrontier ? 'at least ' : '';
  return `${lowest}. It ties with ${atLeast}${counted(tied, 'other')}, and ${tiesText(engine, engine.ties)}.`;
}
