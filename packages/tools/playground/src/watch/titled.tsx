import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { SaveSvg } from './save-svg.js';

interface Props {
  title: string;
  hint: string;
  children: ComponentChildren;
}

/** A chart under its title. */
export function Titled({ title, hint, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  return (
    <div class="titled">
      <h2>
        {title} <span class="hint">{hint}</span>
      </h2>
      <SaveSvg within={ref} name={title} />
      <div ref={ref}>{children}</div>
    </div>
  );
}
