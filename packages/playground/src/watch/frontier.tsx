import { figure } from '../figures.js';
import type { Card } from '../worker/messages.js';
import { Face } from './face.js';
import type { Moment } from './moment.js';

/** The waiting states in the order in which they would be expanded; for IDA*, its path. */
export function Frontier({ moment }: { moment: Moment }) {
  const { frontier, frontierSize } = moment.frame;
  const { family } = moment.engine;
  const title = family === 'passes' ? 'Path, deepest first' : 'Frontier after this step';
  const size =
    frontierSize === undefined ? `the first ${frontier.length}` : `${figure(frontierSize)} waiting`;
  const sides = family === 'two-sided' ? ['forward', 'backward'] : [undefined];
  return (
    <section class="panel frontier">
      <div class="panel-head">
        <h2>{title}</h2>
        <span class="hint">{family === 'passes' ? 'it keeps no frontier' : size}</span>
      </div>
      <div class="scroller" tabIndex={0} role="group" aria-label={title}>
        {sides.map((side) => (
          <Queue
            key={side}
            moment={moment}
            heading={side ?? 'state'}
            cards={frontier.filter((card) => card.side === side)}
          />
        ))}
      </div>
    </section>
  );
}

function Queue({ moment, heading, cards }: { moment: Moment; heading: string; cards: Card[] }) {
  const { frame, isTiles, isGuided, engine, unborn } = moment;
  const columns = isGuided ? (['g', 'h', 'f'] as const) : (['depth', 'g'] as const);
  const shown = engine.family === 'two-sided' ? columns.slice(0, 1) : columns;
  const changed = frame.beats.filter(({ type }) => /generate|improve|reopen/.test(type));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {shown.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cards.map((card, place) => {
          const change = changed.find(({ id }) => id === card.id);
          return unborn.has(card.id) ? null : (
            <tr key={card.id}>
              <td>
                <div>
                  <span class="place">{engine.family === 'passes' ? card.depth : place + 1}</span>
                  <Face face={card.face} isTiles={isTiles} />
                  {change && <small>{change.type === 'generate' ? 'new' : 'cheaper'}</small>}
                </div>
              </td>
              {shown.map((name) => (
                <td key={name} class={name}>
                  {figure(card[name])}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
