// A picture of the page as an SVG file that needs nothing else, with the words that explain it.

export interface Caption {
  readonly title: string;
  /** What a chart shows along its foot, and up its side. */
  readonly axes?: { readonly x: string; readonly y: string };
}

/** All that the style sheets say of a picture. A saved one must carry it itself. */
const PROPERTIES = [
  ...['fill', 'opacity', 'paint-order', 'text-anchor', 'dominant-baseline'],
  ...['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin', 'letter-spacing'],
  ...['font-family', 'font-size', 'font-weight', 'font-style'],
];
const MARGIN = 14;
const ROW = 24;
const MARK = 20;
/** A generous width for a letter of 13 px, since the viewer chooses the font. */
const LETTER = 7.6;

type Attributes = Record<string, string | number>;

function element(name: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  made.append(...children);
  return withAttributes(made, attributes);
}

function withAttributes(target: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  return target;
}

/** A copy of a picture that has its styles as attributes. */
function styledCopy(picture: SVGSVGElement, place: Attributes): Element {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const [originals, copies] = [picture, copy].map((root) => [root, ...root.querySelectorAll('*')]);
  originals.forEach((original, at) => {
    const [own, inherited] = [original, original.parentElement!].map((it) => getComputedStyle(it));
    for (const property of PROPERTIES) {
      const value = own.getPropertyValue(property);
      // A text does not inherit its baseline in every viewer.
      const isNeeded = at === 0 || (property === 'dominant-baseline' && value !== 'auto');
      if (isNeeded || value !== inherited.getPropertyValue(property)) {
        copies[at].setAttribute(property, value);
      }
    }
    const { transform } = (original as SVGElement).style;
    if (transform) copies[at].setAttribute('transform', transform.replaceAll('px', ''));
    for (const name of ['class', 'style', 'aria-hidden']) copies[at].removeAttribute(name);
    if (original.matches('text.name, text.caption')) {
      // The viewer may have only a wider font, and these must stay within their node.
      const textLength = (original as SVGTextElement).getComputedTextLength().toFixed(1);
      withAttributes(copies[at], { textLength, lengthAdjust: 'spacingAndGlyphs' });
    }
    if (original.matches('text.words')) {
      // Browsers keep spaces for the first, and drawing programs for the second.
      copies[at].setAttribute('style', 'white-space: pre');
      copies[at].setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
    }
  });
  return withAttributes(copy, { ...place, overflow: getComputedStyle(picture).overflow });
}

/** The entries of a legend, in as many rows as they need. */
function legendOf(entries: Element[], top: number, width: number) {
  let [x, y] = [MARGIN, top];
  const parts = entries.flatMap((entry) => {
    const label = entry.textContent.trim();
    const length = MARK + 4 + label.length * LETTER;
    if (x > MARGIN && x + length > width - MARGIN) [x, y] = [MARGIN, y + ROW];
    const mark = entry.querySelector('svg');
    const drawn = [
      ...(mark ? [styledCopy(mark, { x, y, width: MARK, height: MARK })] : []),
      element('text', { x: x + (mark ? MARK + 4 : 0), y: y + 14.5 }, label),
    ];
    x += length + 14;
    return drawn;
  });
  return { parts, bottom: entries.length > 0 ? y + ROW : top };
}

/** The first picture within an element, under a title, and above the element's `.legend`. */
export function savedFigure(within: Element, { title, axes }: Caption): string | undefined {
  const picture = within.querySelector<SVGSVGElement>('svg:not(.legend *, button *)');
  if (!picture) return undefined;
  const size = picture.getBoundingClientRect();
  const axisRoom = axes ? ROW : 0;
  const [left, top] = [MARGIN + axisRoom, MARGIN + 1.25 * ROW];
  const width = Math.ceil(
    Math.max(left + size.width, MARGIN + title.length * 1.3 * LETTER) + MARGIN,
  );
  const foot = top + size.height;
  const legend = legendOf([...within.querySelectorAll('.legend li')], foot + axisRoom + 6, width);
  const height = Math.ceil(legend.bottom + MARGIN / 2);
  const axisName = (name: string, transform: string) =>
    element('text', { transform, 'text-anchor': 'middle' }, name);
  const { backgroundColor, color, fontFamily } = getComputedStyle(within.closest('.panel')!);
  const figure = element(
    'svg',
    {
      ...{ width, height, viewBox: `0 0 ${width} ${height}` },
      ...{ fill: color, 'font-family': fontFamily, 'font-size': 13 },
    },
    element('title', {}, title),
    element('rect', { width, height, fill: backgroundColor }),
    element('text', { x: MARGIN, y: MARGIN + 14, 'font-size': 16, 'font-weight': 650 }, title),
    styledCopy(picture, { x: left, y: top, width: size.width, height: size.height }),
    ...(axes
      ? [
          axisName(axes.x, `translate(${left + size.width / 2} ${foot + 17})`),
          axisName(axes.y, `translate(${MARGIN + 10} ${top + size.height / 2}) rotate(-90)`),
        ]
      : []),
    ...legend.parts,
  );
  return new XMLSerializer().serializeToString(figure);
}
