import type { Moment } from './moment.js';
import { pseudocodeOf } from './pseudocode-lines.js';

export function Pseudocode({ moment: { engine, frame, lit } }: { moment: Moment }) {
  const { lines, notes } = pseudocodeOf(engine);
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Pseudocode</h2>
        <span class="hint">× times run in this step</span>
      </div>
      <ol class="pseudocode">
        {lines.map(({ indent, text, runs }, at) => {
          // A meeting is reported once by each side.
          const times = frame.events.filter(
            (event) => runs(event) && !(event.type === 'meet' && event.side === 'backward'),
          ).length;
          return (
            <li
              key={at}
              aria-current={lit && runs(lit) ? 'step' : undefined}
              style={{ '--indent': indent }}
            >
              <code>{text}</code>
              {times > 0 && <small>×{times}</small>}
            </li>
          );
        })}
      </ol>
      {notes.length > 0 && <p class="hint">{notes.join(' ')}</p>}
    </section>
  );
}
