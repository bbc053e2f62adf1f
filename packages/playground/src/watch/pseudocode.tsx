import type { Moment } from './moment.js';
import { linesOf } from './pseudocode-lines.js';

export function Pseudocode({ moment: { engine, told, lit } }: { moment: Moment }) {
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Pseudocode</h2>
        <span class="hint">× times run in this step</span>
      </div>
      <ol class="pseudocode">
        {linesOf(engine).map(({ indent, text, runs }) => {
          // A meeting is reported once by each side.
          const times = told.filter(
            (beat) => runs(beat) && !(beat.type === 'meet' && beat.side === 'backward'),
          ).length;
          return (
            <li
              key={text}
              aria-current={lit && runs(lit) ? 'step' : undefined}
              style={{ '--indent': indent }}
            >
              <code>{text}</code>
              {times > 0 && <small>×{times}</small>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
