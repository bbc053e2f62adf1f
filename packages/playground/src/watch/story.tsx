import { figure } from '../figures.js';
import type { Beat, Solution } from '../worker/messages.js';
import { Board } from './board.js';
import { Face } from './face.js';
import type { Moment } from './moment.js';

const TITLES: Record<Beat['type'], string> = {
  start: 'Starting',
  expand: 'Expanding',
  generate: 'New child',
  improve: 'Cheaper route',
  reopen: 'Reopened',
  duplicate: 'Duplicate',
  prune: 'Cut off',
  meet: 'Met',
  goal: 'Goal',
};

const FATES: Partial<Record<Beat['type'], string>> = {
  generate: 'new',
  improve: 'improved',
  reopen: 'reopened',
  duplicate: 'seen before',
  prune: 'cut off',
};

/** The moves of a long solution that are listed on each side of the present one. */
const MOVES_AROUND = 40;

/** The state at hand and why it came next; at the end, the solution being played. */
export function Story({ moment, isQuiet }: { moment: Moment; isQuiet: boolean }) {
  const { lit, told, ending, scene, isTiles, isGuided, walked } = moment;
  const face = ending?.solution?.faces[walked] ?? (ending ? undefined : lit?.face) ?? scene.start;
  return (
    <div class={`story ${ending?.solution ? 'solved' : ending ? 'ended' : ''}`}>
      {isTiles ? <Board face={face} /> : <Face face={face} isTiles={false} />}
      <div class="words">
        <div aria-live={isQuiet ? 'off' : 'polite'} aria-atomic="true">
          <p class="headline">
            <strong>{ending?.headline ?? (lit && TITLES[lit.type])}</strong>
            {!ending && lit && (
              <>
                <span>g = {figure(lit.g)}</span>
                {isGuided && <span>h = {figure(lit.h)}</span>}
                {isGuided && <span>f = {figure(lit.f)}</span>}
              </>
            )}
          </p>
          <p class="sentence">{ending?.detail ?? lit?.sentence}</p>
        </div>
        {ending?.solution && <Moves solution={ending.solution} moment={moment} />}
        {!ending && lit === told[0] && <p class="aftermath">{aftermath(told)}</p>}
      </div>
    </div>
  );
}

function aftermath(beats: Beat[]): string {
  const tally = Object.entries(FATES).flatMap(([type, fate]) => {
    const count = beats.filter((beat) => beat.type === type).length;
    return count > 0 ? `${figure(count)} ${fate}` : [];
  });
  if (beats[0]?.type !== 'expand' || beats.length === 1) return '';

  const made = tally.length > 0 ? `Generated:  ${tally.join(', ')}.` : '';
  return `${made} ${beats.find(({ type }) => type === 'start')?.sentence ?? ''}`;
}

function Moves({ solution: { moves }, moment }: { solution: Solution; moment: Moment }) {
  const { walked, walkTo, walkAgain } = moment;
  if (moves.length === 0) return null;
  const first = Math.max(0, walked - MOVES_AROUND);
  const listed = moves.slice(first, first + 2 * MOVES_AROUND);
  return (
    <div class="moves" role="group" aria-label="The moves of the solution">
      <button class="again" onClick={walkAgain}>
        Replay
      </button>
      {first > 0 && '…'}
      {listed.map((move, index) => (
        <button
          key={first + index}
          aria-pressed={first + index + 1 === walked}
          onClick={() => walkTo(first + index + 1)}
        >
          {move}
        </button>
      ))}
      {first + listed.length < moves.length && '…'}
    </div>
  );
}
