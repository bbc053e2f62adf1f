import type { GridProblem } from '@statespace/grid';
import type { ViewProps } from '../view/view.js';
import { Brushes } from './brushes.js';
import { redrawn, withWalls } from './grid-edits.js';
import { OptionMenu } from './option-fields.js';

const SHARE_OF_WALLS = 0.25;

interface Props extends ViewProps {
  /** Absent while the typed map is at fault. */
  problem: GridProblem | undefined;
}

/** The brushes with which a grid is painted, and the changes to the whole of it. */
export function GridTools({ view, change, problem }: Props) {
  function wallsAt(share: number) {
    const instance = withWalls(problem!, () => Math.random() < share);
    change({ ...redrawn(view, instance), step: 0 });
  }
  return (
    <>
      <Brushes {...{ view, change }} />
      <p class="hint">
        Drag on the map to {view.brush ? `paint a cost of ${view.brush}` : 'draw or erase walls'},
        or to move S and G. By keyboard: the arrows, then Space, S or G.
      </p>
      <div class="buttons wrapping">
        <button disabled={!problem} onClick={() => wallsAt(SHARE_OF_WALLS)}>
          Random walls
        </button>
        <button disabled={!problem} onClick={() => wallsAt(0)}>
          Clear walls
        </button>
      </div>
      <OptionMenu {...{ view, change }} name="ways" usual={problem?.map.ways?.toString()} />
    </>
  );
}
