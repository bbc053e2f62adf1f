import { isRunBy, pseudocodeOf, timesRun } from '@statespace/teach';
import type { Moment } from './moment.js';

export function Pseudocode({ moment: { engine, frame, lit } }: { moment: Moment }) {
  const { lines, notes } = pseudocodeOf(engine);
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Pseudocode</h2>
        <span class="hint">× times run in this step</span>
      </div>
      <ol class="pseudocode">
        {lines.map((line, at) => {
          const times = timesRun(line, [...frame.events, ...frame.unlisted]);
          return (
            <li
              key={at}
              aria-current={lit && isRunBy(line, lit) ? 'step' : undefined}
              style={{ '--indent': line.indent }}
            >
              <code>{line.text}</code>
              {times > 0 && <small>×{times}</small>}
            </li>
          );
        })}
      </ol>
      {notes.length > 0 && <p class="hint">{notes.join(' ')}</p>}
    </section>
  );
}
