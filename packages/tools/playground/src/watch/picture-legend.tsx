import type { Moment } from './moment.js';
import { dotShape } from './outline-picture.js';

interface Props {
  moment: Moment;
  hasDots: boolean;
  isTree: boolean;
}

/** What the colours of a tree, an outline or a map mean. */
export function PictureLegend({ moment: { engine, frame, medium }, hasDots, isTree }: Props) {
  const { ending, events } = frame;
  const looks = {
    ...(ending ? { solution: 'solution' } : { current: 'expanding' }),
    expanded: 'expanded',
    ...(engine.groupsBy === 'passes'
      ? { repeated: 'again', waiting: 'next' }
      : { waiting: 'waiting' }),
    ...((engine.groupsBy === 'passes' || engine.reasons?.prune) && { dropped: 'cut off' }),
  };
  return (
    <ul class="legend" aria-label="Legend">
      {Object.entries(looks).map(([look, meaning]) => (
        <li key={look}>
          <svg class={`node ${look}`} viewBox="-11 -11 22 22" aria-hidden="true">
            {hasDots ? (
              <path class={`dots ${look}`} d={`M0 0${dotShape(look, 5)}`} />
            ) : (
              <rect class="frame" x={-7} y={-7} width={14} height={14} rx={3} />
            )}
            {!hasDots && look === 'dropped' && <path class="strike" d="M-7 7 7-7" />}
            {!hasDots && look === 'repeated' && (
              <rect class="echo" x={-10} y={-10} width={20} height={20} rx={5} />
            )}
          </svg>
          {meaning}
        </li>
      ))}
      {isTree && ['stack', 'burnt-stack', 'ring'].includes(medium) && (
        <li>
          <svg class="token turned" viewBox="-11 -11 22 22" aria-hidden="true">
            <circle r={7} />
          </svg>
          turned
        </li>
      )}
      {isTree && events.some(({ type }) => type === 'meet') && (
        <li>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path class="edge meeting" d="M-9 0H9" />
          </svg>
          same state
        </li>
      )}
    </ul>
  );
}
