// Asks which state a search takes next, and says of each wrong answer why it is wrong.
import { whyBehind, type EngineNotes } from '@statespace/teach';
import type { NarratedEvent, Card, Candidate, Frame, Question } from './messages.js';

/** A choice is picked with one of the keys 1 to 9. */
const MOST_CHOICES = 9;

type Answer = Question['choices'][number];

/** The last frame of a step that does not give away what comes next, with the question on it. */
export function withQuestion(engine: EngineNotes, whole: Frame, lines: Frame[], next?: Frame) {
  const { events } = whole;
  const takesGoal = !next && events.at(-1)?.type === 'goal' && engine.goalTest === 'expand';
  const answer = takesGoal ? events.at(-1) : next?.events[0];
  if (!answer || (takesGoal && whole.step === 0)) return whole;
  const isWalk = engine.groupsBy === 'passes' && whole.step > 0;
  const telling = isWalk ? 1 : events.findIndex(({ type, wasHeld }) => wasHeld || type === 'goal');
  const frame = lines[telling - 1] ?? whole;
  const held = engine.hasFrontier ? frame.frontier : untriedBeside(frame);
  // The last goal of branch and bound is one that it found long before.
  if (takesGoal && !isWalk && !held.some(({ id }) => id === answer.id)) return whole;
  const choices = isWalk
    ? onTheWay(events, frame.children ?? [], answer)
    : amongHeld(engine, held, events.slice(frame.events.length), answer);
  choices.sort((a, b) => a.face.localeCompare(b.face, 'en') || a.g - b.g);
  const told = frame.events.map((it) => ({
    ...it,
    sentence: it.sentenceForGuessing ?? it.sentence,
  }));
  return { ...frame, events: told, question: { choices, isLast: takesGoal } };
}

/** The children that a recursive search has listed along its path, and not gone into. */
function untriedBeside({ trees: [treeNodes = []] }: Frame): Card[] {
  const path = treeNodes.filter(({ onPath }) => onPath).map(({ id }) => id);
  return treeNodes.filter(({ status, parent }) => status === 'waiting' && path.includes(parent!));
}

function amongHeld(
  engine: EngineNotes,
  held: Card[],
  later: NarratedEvent[],
  answer: NarratedEvent,
): Answer[] {
  const why = (card: Card) =>
    later.find(({ id, type }) => id === card.id && (type === 'prune' || type === 'goal'))
      ?.sentence ?? whyBehind(answer, card, engine).hint;
  const rivals = held
    .filter(({ id }) => id !== answer.id)
    .map((card, at, all) => ({ card, rank: at - all.findIndex(({ side }) => side === card.side) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_CHOICES - 1)
    .map(({ card }) => ({ ...card, isRight: false, why: why(card) }));
  return [{ ...answer, isRight: true, why: answer.sentence }, ...rivals];
}

/** The states that a step of a pass goes over, and the children that it does not get to. */
function onTheWay(events: NarratedEvent[], children: Candidate[], answer: NarratedEvent): Answer[] {
  const passed = events
    .filter(({ move, type }) => move !== undefined && type !== 'generate')
    .map((event) => ({ ...event, isRight: false, why: event.sentence }));
  const untried = children
    .filter(({ parent, move }) => !events.some((it) => it.parent === parent && it.move === move))
    .map((child) => ({
      ...child,
      isRight: false,
      why: 'The search goes down another move first.',
    }));
  const rivals = [...passed, ...untried].filter(({ face }) => face !== answer.face);
  // Untried children have no f yet. Showing f for the others would give the answer away.
  return [{ ...answer, isRight: true, why: answer.sentence }, ...rivals]
    .slice(0, MOST_CHOICES)
    .map((choice) => ({ ...choice, f: undefined }));
}
