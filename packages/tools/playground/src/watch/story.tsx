import { figure } from '@statespace/text';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame, NarratedEvent, Solution } from '../worker/messages.js';
import { BestSoFar } from './best-so-far.js';
import { Board } from './board.js';
import { isBoard } from './drawings/tiles.js';
import { Face } from './face.js';
import { faceBefore, type Moment } from './moment.js';

const TITLES: Record<NarratedEvent['type'], string> = {
  start: 'Starting',
  expand: 'Expanding',
  generate: 'New child',
  improve: 'Cheaper route',
  reopen: 'Reopened',
  duplicate: 'Duplicate',
  back: 'Step back',
  prune: 'Cut off',
  best: 'Best path so far',
  meet: 'Met',
  goal: 'Goal',
};

const FATES: Partial<Record<NarratedEvent['type'], string>> = {
  generate: 'new',
  improve: 'improved',
  reopen: 'reopened',
  duplicate: 'seen before',
  prune: 'cut off',
};

const UNOBSERVED =
  'This puzzle has its own quick way to find solutions, whose steps cannot be drawn. For a tree, choose another engine.';

/** A longer solution is listed a page at a time. */
const MOVES_ON_A_PAGE = 500;

/** The state at hand and why it came next; at the end, the solution being played. */
export function Story({ moment, isQuiet }: { moment: Moment; isQuiet: boolean }) {
  const { lit, scene, medium, isGuided, walked } = moment;
  const { events, ending, isPartial } = moment.frame;
  const face = ending?.solution?.faces[walked] ?? (ending ? undefined : lit?.face) ?? scene.start;
  const before = ending ? ending.solution?.faces[walked - 1] : lit && faceBefore(lit, moment.frame);
  return (
    <div class={`story ${ending?.solution ? 'solved' : ending ? 'ended' : ''}`}>
      {medium === 'tiles' && isBoard(face) ? (
        <Board face={face} />
      ) : (
        <Face {...{ face, medium, before }} />
      )}
      <div class="words">
        <div aria-live={isQuiet ? 'off' : 'polite'} aria-atomic="true">
          <p class="headline">
            <strong>{ending?.headline ?? (lit ? TITLES[lit.type] : 'Searching')}</strong>
            {!ending && lit && (
              <>
                <span>g = {figure(lit.g)}</span>
                {isGuided && <span>h = {figure(lit.h)}</span>}
                {isGuided && lit.type !== 'back' && <span>f = {figure(lit.f)}</span>}
              </>
            )}
          </p>
          <p class="sentence">
            {ending?.detail ?? (scene.isUnobserved ? UNOBSERVED : lit?.sentence)}
          </p>
        </div>
        {ending?.solution && <Moves solution={ending.solution} moment={moment} />}
        {!ending && !isPartial && lit === events[0] && (
          <p class="aftermath">{aftermath(moment.frame)}</p>
        )}
        {!ending && moment.engine.improves && <BestSoFar moment={moment} />}
      </div>
    </div>
  );
}

function aftermath({ events, unlisted }: Frame): string {
  const all = [...events, ...unlisted];
  const tally = Object.entries(FATES).flatMap(([type, fate]) => {
    const count = all.filter((event) => event.type === type && !event.wasHeld).length;
    return count > 0 ? `${figure(count)} ${fate}` : [];
  });
  if (events[0]?.type !== 'expand' || events.length === 1) return '';

  const back = all.filter(({ type }) => type === 'back').length;
  const goal = events.findLast(({ type }) => type === 'goal');
  const givenUp = events.filter(({ id, wasHeld }) => wasHeld && id !== goal?.id);
  const allGivenUp = givenUp.length + unlisted.filter(({ wasHeld }) => wasHeld).length;
  return [
    tally.length > 0 && `Generated: ${tally.join(', ')}.`,
    back > 0 && `Skipped: ${back} back to the parent.`,
    allGivenUp > 1 ? `${figure(allGivenUp)} states are given up.` : givenUp[0]?.sentence,
    events.findLast(({ type }) => type === 'best')?.sentence,
    goal && `A goal is reached, at cost ${figure(goal.g)}.`,
    events.find(({ type }) => type === 'start')?.sentence,
  ]
    .filter(Boolean)
    .join(' ');
}

function Moves({ solution: { moves }, moment }: { solution: Solution; moment: Moment }) {
  const { walked, walkTo, walkAgain } = moment;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetLeft = 0 } =
      list.current?.querySelector<HTMLElement>('[aria-pressed=true]') ?? {};
    list.current?.scrollTo({ left: offsetLeft - list.current.clientWidth / 2 });
  }, [walked]);
  if (moves.length === 0) return null;
  const first = Math.max(0, walked - 1) - (Math.max(0, walked - 1) % MOVES_ON_A_PAGE);
  const listed = moves.slice(first, first + MOVES_ON_A_PAGE);
  const last = first + listed.length;
  return (
    <div class="moves" role="group" aria-label="The moves of the solution">
      <button class="again" onClick={walkAgain}>
        Replay
      </button>
      <div ref={list}>
        {first > 0 && <button onClick={() => walkTo(first)}>Earlier</button>}
        {listed.map((move, index) => (
          <button
            key={first + index}
            aria-pressed={first + index + 1 === walked}
            onClick={() => walkTo(first + index + 1)}
          >
            {move}
          </button>
        ))}
        {last < moves.length && <button onClick={() => walkTo(last + 1)}>Later</button>}
      </div>
    </div>
  );
}
