import { count, figure } from '@statespace/text';
import type { NarratedEvent, Card } from '../worker/messages.js';
import { Face, FACE_UNITS_PER_REM, isName, sizeOf } from './face.js';
import type { Moment } from './moment.js';

const CHANGES: Partial<Record<NarratedEvent['type'], string>> = {
  generate: 'new',
  improve: 'cheaper',
  reopen: 'reopened',
};

interface QueueProps {
  moment: Moment;
  /** Given where there are two queues to tell apart. */
  side: Card['side'];
  rows: { card: Card; place: number; change: string | undefined }[];
  figures: readonly ('depth' | 'g' | 'h' | 'f')[];
}

/** The waiting states in the order in which they would be expanded; for IDA*, its path. */
export function Frontier({ moment }: { moment: Moment }) {
  const { frame, engine, medium, isGuided } = moment;
  const { frontier, frontierSize } = frame;
  const isPath = !engine.hasFrontier;
  const title = isPath
    ? 'Path, deepest first'
    : engine.isBare
      ? 'Reached, not expanded'
      : 'Frontier';
  const listed = `the first ${frontier.length}`;
  const size =
    frontierSize === undefined
      ? listed
      : `${frontierSize > frontier.length ? `${listed} of ` : ''}${count(frontierSize)} waiting`;
  const sides = engine.searchesBackward ? (['forward', 'backward'] as const) : [undefined];
  const figures = isGuided
    ? (['g', 'h', 'f'] as const)
    : sides.length > 1
      ? (['depth'] as const)
      : (['depth', 'g'] as const);
  const changeTo = ({ id }: Card) =>
    frame.events.map((event) => event.id === id && CHANGES[event.type]).find(Boolean) || undefined;
  const rowsOf = (side: Card['side']) =>
    frontier
      .filter((card) => card.side === side)
      .map((card, at) => ({ card, place: isPath ? card.depth : at + 1, change: changeTo(card) }));
  const Queue = isName(moment.scene.start, medium) ? TextQueue : BoardQueue;
  return (
    <section class="panel frontier">
      <div class="panel-head">
        <h2>{title}</h2>
        <span class="hint">{isPath ? 'it keeps no frontier' : size}</span>
      </div>
      <div class="scroller" tabIndex={0} role="group" aria-label={title}>
        {sides.map((side) => (
          <Queue key={side} {...{ moment, side, figures }} rows={rowsOf(side)} />
        ))}
      </div>
    </section>
  );
}

/** Boards are tall, so several share a line. */
function BoardQueue({ moment, side, rows, figures }: QueueProps) {
  const isLayered = side && moment.engine.groupsBy === 'layers';
  const width = sizeOf(moment.scene.start, moment.medium).width / FACE_UNITS_PER_REM;
  return (
    <div>
      {side && <h3>{side}</h3>}
      <ol class="cards" style={{ '--card': `${width + (isLayered ? 1 : 3)}rem` }}>
        {rows.map(({ card, place, change }) => (
          <li key={card.id}>
            <span class="place">
              {isLayered ? `layer ${card.depth}` : place}{' '}
              {!isLayered && change && <small>{change}</small>}
            </span>
            <Face face={card.face} medium={moment.medium} />
            <span>
              {!isLayered &&
                figures.map((name) => (
                  <span key={name} class={name}>
                    {name} {figure(card[name])}
                  </span>
                ))}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function TextQueue({ side, rows, figures: all }: QueueProps) {
  // Two queues side by side have room only for the names, and the figure that orders them.
  const figures = side ? all.slice(-1) : all;
  return (
    <table>
      <thead>
        <tr>
          {[side ?? 'state', ...figures].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ card, place, change }) => (
          <tr key={card.id}>
            <td>
              <div>
                <span class="place">{place}</span>
                <Face face={card.face} medium="text" />
                {change && !side && <small>{change}</small>}
              </div>
            </td>
            {figures.map((name) => (
              <td key={name} class={name}>
                {figure(card[name])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
