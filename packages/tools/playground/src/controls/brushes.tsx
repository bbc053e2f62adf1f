import { BRUSHES, type ViewProps } from '../view/view.js';
import { shadeOf } from '../watch/terrain.js';

/** The choice of what a drag on a grid paints. */
export function Brushes({ view, change }: ViewProps) {
  return (
    <div class="switch brushes" role="group" aria-label="Brush">
      <button aria-pressed={!view.brush} onClick={() => change({ brush: undefined })}>
        Wall
      </button>
      {BRUSHES.map((cost) => (
        <button
          key={cost}
          aria-label={`Cost ${cost}`}
          title={`Ground that costs ${cost} to enter`}
          aria-pressed={cost === view.brush}
          style={{ '--shade': `${100 * shadeOf(cost)}%` }}
          onClick={() => change({ brush: cost })}
        >
          {cost}
        </button>
      ))}
    </div>
  );
}
