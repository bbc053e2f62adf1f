import type { Box, Place } from '@statespace/teach/drawing';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The least and the greatest scale of a map. At the least it is seen whole. */
export const MAP_SCALES: [number, number] = [1, 8];

/** The one scale that the buttons, the wheel and a pinch all change. */
export interface Zoom {
  zoom: number;
  onZoom(scale: number): void;
}

/**
 * Lets an SVG be dragged within its `bounds`, and zoomed by pinching or with Ctrl and the wheel.
 * While it is zoomed it follows `focus`.
 */
export function useZoom({ zoom: scale, onZoom }: Zoom, bounds: Box, focus: Place | undefined) {
  const ref = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent(MAP_SCALES)
      // The wheel alone must go on scrolling the page, or the notes that hold it.
      .filter(({ type, ctrlKey, button, target }) =>
        type === 'wheel' ? ctrlKey : !button && !target.closest('.node'),
      ),
  );
  behaviour.on('zoom', ({ transform, sourceEvent }) => {
    setTransform(transform);
    if (sourceEvent) onZoom(transform.k);
  });
  const svg = () => select(ref.current!);
  const follow = () => focus && behaviour.translateTo(svg(), focus.x, focus.y);

  const { x, y, width, height } = bounds;
  useLayoutEffect(() => void svg().call(behaviour), []);
  useLayoutEffect(() => {
    behaviour.translateExtent([
      [x - width / 2, y - height / 2],
      [x + width / 2, y + height / 2],
    ]);
    // Any move brings the picture back within the new bounds.
    behaviour.translateBy(svg(), 0, 0);
  }, [x, y, width, height]);
  useLayoutEffect(() => {
    if (zoomTransform(ref.current!).k === scale) return;
    behaviour.scaleTo(svg(), scale);
    follow();
  }, [scale]);
  useLayoutEffect(() => void follow(), [focus?.name]);
  return { ref, transform: String(transform) };
}
