// What the questions and the keys have in common: the page, its style and the picture.
import type { Graph } from '@statespace/graph';
import { markup, Markup } from '@statespace/text/html';
import { graphSvg } from '../drawing/svg.js';
import type { Exercise, Method } from './exercises.js';

export interface Quiz {
  readonly methods: readonly Method[];
  readonly exercises: readonly Exercise[];
  /** Moves to try before the rest, as typed. */
  readonly moveOrder?: string;
}

const STYLE = new Markup(`
  @page { margin: 16mm 18mm; }
  body { font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff; margin: 0 auto; max-width: 174mm; }
  @media screen { body { padding: 1em; } section { margin-bottom: 4em; } }
  h1, h2 { font-size: 16pt; margin: 0; }
  h3 { font-size: 11pt; margin: 0 0 0.2em; }
  header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 1.5pt solid; padding-bottom: 0.2em; }
  p { margin: 0.6em 0; }
  section { break-inside: avoid; }
  svg { display: block; margin: 0.8em auto; max-width: 100%; height: auto; }
  table { border-collapse: collapse; width: 100%; }
  th, td { text-align: left; padding: 0.1em 0.5em; }
  dl { display: grid; grid-template-columns: fit-content(34mm) 1fr; gap: 0.3em 1em; margin: 0.6em 0; font-size: 10pt; }
  dt { font-weight: bold; }
  dd { margin: 0; }
  pre { margin: 0 0 0.2em; font-size: 8.5pt; line-height: 1.25; }
  :is(.question, .rules) + .question { break-before: page; }
  .rules { margin-bottom: 4em; }
  .rules dd { break-inside: avoid; }
  .question { display: flex; flex-direction: column; font-size: 10pt; }
  @media print { .question { max-height: 245mm; } .rules { margin: 0; } }
  .question svg { min-height: 45mm; max-height: 80mm; margin: 0.2em auto 0.6em; }
  .question h3 { margin: 1.5em 0 0; }
  .question dl { font-size: 8.5pt; line-height: 1.3; margin-bottom: 0; }
  .question :is(th, td) { border: 0.5pt solid; }
  .question td { height: 9mm; }
  .question tbody th { width: 20%; }
  .key { margin-top: 1.6em; font-size: 9.5pt; }
  .key h2 { font-size: 13pt; }
  .key svg { max-height: 48mm; margin: 0.5em auto; }
  .key thead th { border-bottom: 0.5pt solid; font-weight: normal; font-style: italic; }
  .key :is(th, td) { padding: 0 0.6em 0 0; vertical-align: top; }
  .key p { margin: 0.3em 0; }
  .solutions { display: grid; grid-template-columns: repeat(auto-fit, minmax(52mm, 1fr)); gap: 0.8em 6mm; }
`);

export const pageOf = (title: string, body: Markup): string =>
  markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
${body}
</html>
`.source;

export const usesEstimates = ({ methods }: Quiz): boolean =>
  methods.some(({ engine }) => engine.usesHeuristic !== false);

export async function pictureOf(graph: Graph, quiz: Quiz): Promise<Markup> {
  const shown = usesEstimates(quiz) ? graph : { ...graph, estimates: undefined };
  return new Markup(await graphSvg(shown, { width: 640, height: 260 }));
}
