import { printable } from './tables/style.js';

/** Markup that is safe as it stands. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  if (part === false || part === undefined) return '';
  return printable(String(part)).replace(/[&<>"']/g, (mark) => ENTITIES[mark]);
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(
    literals.reduce((page, literal, at) => page + sourceOf(parts[at - 1]) + literal),
  );
}
