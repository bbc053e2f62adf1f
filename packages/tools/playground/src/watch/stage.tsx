import type { GridProblem } from '@statespace/grid';
import { count } from '@statespace/text';
import { useMemo, useState } from 'preact/hooks';
import { Brushes } from '../controls/brushes.js';
import { Switch } from '../controls/fields.js';
import { redrawn } from '../controls/grid-edits.js';
import { GraphPicture } from '../graph-map/graph-picture.js';
import { setSketch, useSketch } from '../graph-map/sketches.js';
import { MAP_SCALES } from '../graph-map/use-zoom.js';
import { instanceIfValid } from '../view/puzzles.js';
import type { Picture, ViewProps } from '../view/view.js';
import { BoundsChart } from './best-so-far.js';
import { GridPicture } from './grid-picture.js';
import type { Moment } from './moment.js';
import { OutlinePicture } from './outline-picture.js';
import { PictureLegend } from './picture-legend.js';
import { SaveSvg } from './save-svg.js';
import { savedFigure } from './saved-figure.js';
import { TreePicture } from './tree-picture.js';
import { useSize } from './use-size.js';

const ZOOM_STEP = 1.3;
/** The least and the greatest scale of each picture. */
const SCALES = { tree: [ZOOM_STEP ** -3, ZOOM_STEP ** 2], graph: MAP_SCALES };

/** The picture of a search, with its legend and the choice of picture. */
export function Stage({ view, change, moment }: ViewProps & { moment: Moment }) {
  const { scene, frame } = moment;
  const [ref, size] = useSize();
  const [zooms, setZooms] = useState({ tree: 1, graph: 1 });
  const sketch = useSketch(scene.graph);
  const choices = {
    ...(frame.marks && { map: 'Map' }),
    ...(!scene.isUnobserved && { tree: 'Tree', outline: 'Outline' }),
    ...(moment.engine.improves && { chart: 'Chart' }),
  };
  const picture = view.picture in choices ? view.picture : (Object.keys(choices)[0] as Picture);
  // Walls come from the view rather than the scene, so that drawing never waits for a search.
  const grid = useMemo(
    () => (view.puzzle === 'grid' ? (instanceIfValid(view) as GridProblem) : undefined),
    [view.puzzle, view.instance, view.pick, view.variations],
  );
  const redraw = (instance: string, stroke?: object) =>
    change({ ...redrawn(view, instance), step: frame.ending ? Infinity : view.step }, stroke);
  const gridMap = picture === 'map' ? grid?.map : undefined;
  const zoomed = picture === 'tree' ? 'tree' : picture === 'map' && scene.graph && 'graph';
  const zoom = zoomed ? zooms[zoomed] : 1;
  function onZoom(scale: number) {
    if (!zoomed) return;
    const [least, most] = SCALES[zoomed];
    // Steps in and out again may miss a limit by a rounding error.
    setZooms({
      ...zooms,
      [zoomed]: scale < least + 1e-9 ? least : scale > most - 1e-9 ? most : scale,
    });
  }

  function drawn() {
    if (!size) return null;
    if (picture === 'chart') return <BoundsChart moment={moment} />;
    if (picture === 'map') {
      if (scene.graph)
        return <GraphPicture {...{ moment, size, sketch, zoom, onZoom }} graph={scene.graph} />;
      return (
        grid && <GridPicture problem={grid} moment={moment} brush={view.brush} onEdit={redraw} />
      );
    }
    if (frame.trees.length === 0) return <p class="placeholder">No search was needed.</p>;
    if (picture === 'outline') return <OutlinePicture {...{ moment, size }} />;
    return <TreePicture {...{ moment, size, zoom }} />;
  }

  return (
    <div class={picture === 'chart' ? 'stage large-chart' : 'stage'}>
      {gridMap && !view.isEmbedded && <Brushes {...{ view, change }} />}
      <div
        class={picture === 'tree' && frame.trees.length > 1 ? 'canvas two-way' : 'canvas'}
        style={gridMap && { '--map-aspect': gridMap.width / gridMap.height }}
        ref={ref}
      >
        {drawn()}
      </div>
      <div class="stage-foot">
        {picture !== 'chart' && (
          <PictureLegend
            moment={moment}
            isTree={picture === 'tree'}
            hasDots={picture === 'outline' || !!gridMap}
          />
        )}
        {/* These are there even when idle, or the map would change its size under a drag. */}
        {zoomed === 'graph' && (
          <div class="switch">
            <button title="Show the whole map" disabled={zoom === 1} onClick={() => onZoom(1)}>
              Fit
            </button>
            <button
              title="Put the dragged nodes back"
              disabled={!sketch}
              onClick={() => setSketch(scene.graph!, undefined)}
            >
              Tidy
            </button>
          </div>
        )}
        <div class="buttons">
          {zoomed &&
            ['Zoom out', 'Zoom in'].map((label, way) => (
              <button
                key={label}
                aria-label={label}
                title={label}
                disabled={zoom === SCALES[zoomed][way]}
                onClick={() => onZoom(way ? zoom * ZOOM_STEP : zoom / ZOOM_STEP)}
              >
                {'−+'[way]}
              </button>
            ))}
          {picture !== 'chart' && (
            <SaveSvg
              name={`the ${picture}`}
              figure={() =>
                savedFigure(ref.current!.parentElement!, {
                  title: `${moment.title}, step ${count(frame.step)}`,
                })
              }
            />
          )}
        </div>
        <Switch
          label="Picture"
          value={picture}
          choices={choices}
          onChange={(next) => change({ picture: next })}
        />
      </div>
    </div>
  );
}
