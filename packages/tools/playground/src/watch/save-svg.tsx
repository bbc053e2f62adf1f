import type { RefObject } from 'preact';
import { Icon } from '../controls/icon.js';

/** All that the style sheets say of a picture. A saved one must carry it itself. */
const PROPERTIES = [
  ...['fill', 'opacity', 'paint-order', 'text-anchor', 'dominant-baseline', 'white-space'],
  ...['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin', 'letter-spacing'],
  ...['font-family', 'font-size', 'font-weight', 'font-style'],
];

/** A button that saves the picture within an element, as it looks now. */
export function SaveSvg({ within, name }: { within: RefObject<Element | null>; name: string }) {
  function save() {
    const picture = within.current?.querySelector('svg');
    if (!picture) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([standingAlone(picture)], { type: 'image/svg+xml' }));
    link.download = `${name.toLowerCase().replace(/\W+/g, '-')}.svg`;
    link.click();
  }
  return (
    <button class="save" aria-label={`Save as SVG: ${name}`} title="Save as SVG" onClick={save}>
      <Icon name="save" />
    </button>
  );
}

function standingAlone(picture: SVGSVGElement): string {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const [originals, copies] = [picture, copy].map((root) => [root, ...root.querySelectorAll('*')]);
  originals.forEach((original, at) => {
    const [own, inherited] = [original, original.parentElement!].map((it) => getComputedStyle(it));
    for (const property of PROPERTIES) {
      const value = own.getPropertyValue(property);
      if (at === 0 || value !== inherited.getPropertyValue(property)) {
        copies[at].setAttribute(property, value);
      }
    }
    const { transform } = (original as SVGElement).style;
    if (transform) copies[at].setAttribute('transform', transform.replaceAll('px', ''));
    for (const name of ['class', 'style', 'aria-hidden']) copies[at].removeAttribute(name);
  });
  copy.setAttribute('width', String(picture.clientWidth));
  copy.setAttribute('height', String(picture.clientHeight));
  copy.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
  copy.style.background = getComputedStyle(picture.closest('.panel')!).backgroundColor;
  return new XMLSerializer().serializeToString(copy);
}
