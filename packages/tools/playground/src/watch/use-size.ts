import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '@statespace/teach/drawing';

/** The size of an element in sixteenths of a rem, so that drawings grow with the text. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current!;
    function measure() {
      const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setSize({ width: element.clientWidth / unit, height: element.clientHeight / unit });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
