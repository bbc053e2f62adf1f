import type { Place } from '@statespace/teach/drawing';
import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { useEffect, useRef, useState } from 'preact/hooks';

const MOST = 8;

/**
 * Lets an SVG be dragged, and zoomed by pinching or with Ctrl and the wheel. A new `scale` zooms it
 * too, and while it is zoomed it follows `focus`.
 */
export function useZoom(scale: number, focus: Place | undefined) {
  const ref = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, MOST])
      // The wheel alone must go on scrolling the page, or the notes that hold it.
      .filter(({ type, ctrlKey, button, target }) =>
        type === 'wheel' ? ctrlKey : !button && !target.closest('.node'),
      )
      .on('zoom', (event) => setTransform(event.transform)),
  );
  const svg = () => select(ref.current!);
  useEffect(() => void svg().call(behaviour), []);
  useEffect(() => {
    if (scale === 1) behaviour.transform(svg(), zoomIdentity);
    else behaviour.scaleTo(svg(), scale);
  }, [scale]);
  const isZoomed = transform.k > 1;
  useEffect(() => {
    if (focus && isZoomed) behaviour.translateTo(svg(), focus.x, focus.y);
  }, [scale, isZoomed && scale > 1, focus?.name]);
  return { ref, transform: String(transform) };
}
