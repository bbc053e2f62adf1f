import type { GridProblem } from '@statespace/grid';
import { useMemo, useState } from 'preact/hooks';
import { Switch } from '../controls/fields.js';
import { instanceIfValid } from '../view/puzzles.js';
import type { ViewProps } from '../view/view.js';
import { GraphPicture } from './graph-picture.js';
import { GridPicture } from './grid-picture.js';
import type { Moment } from './moment.js';
import { dotShape, OutlinePicture } from './outline-picture.js';
import { TreePicture } from './tree-picture.js';
import { useSize } from './use-size.js';

const ZOOM_STEP = 1.3;

/** The picture of a search, with its legend and the choice of picture. */
export function Stage({ view, change, moment }: ViewProps & { moment: Moment }) {
  const { scene, frame } = moment;
  const [ref, size] = useSize();
  const [zoom, setZoom] = useState(0);
  const hasMap = frame.marks !== undefined;
  const picture = view.picture === 'map' && !hasMap ? 'tree' : view.picture;
  // Walls come from the view rather than the scene, so that drawing never waits for a search.
  const grid = useMemo(
    () => (view.puzzle === 'grid' ? (instanceIfValid(view) as GridProblem) : undefined),
    [view.puzzle, view.instance, view.variations],
  );
  const redraw = (instance: string) =>
    change({ instance, step: frame.ending ? Infinity : view.step });

  function drawn() {
    if (!size) return null;
    if (picture === 'map') {
      if (scene.graph) return <GraphPicture {...{ moment, size }} graph={scene.graph} />;
      return grid && <GridPicture problem={grid} moment={moment} onEdit={redraw} />;
    }
    if (frame.trees.length === 0) return <p class="placeholder">No search was needed.</p>;
    if (picture === 'outline') return <OutlinePicture {...{ moment, size }} />;
    return <TreePicture {...{ moment, size }} zoom={ZOOM_STEP ** zoom} />;
  }

  return (
    <div class="stage">
      <div class="canvas" ref={ref}>
        {drawn()}
      </div>
      <div class="stage-foot">
        <Legend moment={moment} hasDots={picture === 'outline' || (picture === 'map' && !!grid)} />
        {picture === 'tree' && (
          <div class="buttons">
            <button
              aria-label="Show more of the tree"
              title="Show more of the tree"
              disabled={zoom <= -3}
              onClick={() => setZoom(zoom - 1)}
            >
              −
            </button>
            <button
              aria-label="Show less of the tree, larger"
              title="Show less of the tree, larger"
              disabled={zoom >= 2}
              onClick={() => setZoom(zoom + 1)}
            >
              +
            </button>
          </div>
        )}
        <Switch
          label="Picture"
          value={picture}
          choices={{ ...(hasMap && { map: 'Map' }), tree: 'Tree', outline: 'Outline' }}
          onChange={(next) => change({ picture: next })}
        />
      </div>
    </div>
  );
}

function Legend({ moment: { engine, ending }, hasDots }: { moment: Moment; hasDots: boolean }) {
  const looks = {
    ...(ending ? { solution: 'solution' } : { current: 'expanding' }),
    expanded: 'expanded',
    ...(engine.family === 'passes'
      ? { repeated: 'again', waiting: 'next', dropped: 'cut off' }
      : { waiting: 'waiting' }),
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
    </ul>
  );
}
