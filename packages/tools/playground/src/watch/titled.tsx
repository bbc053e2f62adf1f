import { render, type ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { SaveSvg } from './save-svg.js';
import { savedFigure, type Caption } from './saved-figure.js';

/** A line or a kind of bar. `look` is its classes, as in `series-1` or `bar backward`. */
export interface LegendEntry {
  readonly label: string;
  readonly look: string;
  readonly mark: 'line' | 'solid' | 'whole';
}

interface Props {
  title: string;
  hint: string;
  /** The search that it is about. A saved chart says this and the rest, as it has no page round it. */
  about?: string;
  axes?: Caption['axes'];
  legend?: LegendEntry[];
  children: ComponentChildren;
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** A chart under its title. */
export function Titled(props: Props) {
  const { title, hint, about, axes = { x: 'step', y: title }, legend = [], children } = props;
  const ref = useRef<HTMLDivElement>(null);

  /** The page has little room for a chart, so the one to save is drawn larger, out of sight. */
  async function figure() {
    const sheet = ref.current!.appendChild(document.createElement('div'));
    sheet.className = 'sheet';
    render([children, <Legend key="legend" entries={legend} />], sheet);
    // A chart measures itself, and then draws itself again.
    await nextFrame();
    const text = savedFigure(sheet, { title: about ? `${title}, for ${about}` : title, axes });
    render(null, sheet);
    sheet.remove();
    return text;
  }

  return (
    <div class="titled" ref={ref}>
      <h2>
        {title} <span class="hint">{hint}</span>
      </h2>
      <SaveSvg name={title} figure={figure} />
      <div>{children}</div>
    </div>
  );
}

function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul class="legend">
      {entries.map(({ label, look, mark }, at) => (
        <li key={at}>
          <svg class={look} viewBox="-11 -11 22 22">
            {mark === 'line' ? (
              <path class={`series ${look}`} d="M-11 0H11" />
            ) : (
              <rect class={mark} x={-7} y={-7} width={14} height={14} />
            )}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
