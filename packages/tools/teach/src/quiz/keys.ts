// The answers, each with the frontier after every step, to find where a student went astray.
import { distanceTable, type SearchNode } from '@statespace/core';
import type { GraphProblem } from '@statespace/graph';
import { figure } from '@statespace/text';
import { markup, type Markup } from '@statespace/text/html';
import type { Working } from '../working.js';
import type { Method } from './exercises.js';
import { steepFallIn } from './random-graph.js';
import { rulesText } from './rules.js';
import { pageOf, pictureOf, usesEstimates, type Quiz } from './sheet.js';

export async function keysOf(quiz: Quiz): Promise<string> {
  const keys = quiz.exercises.map(
    async ({ problem, solutions }, at) => markup`<section class="key">
<header><h2>Exercise ${at + 1}</h2><span>${at + 1}.txt</span></header>
${await pictureOf(problem.graph, quiz)}
<div class="solutions">${solutions.map((each, place) => solutionOf(each, quiz.methods[place]))}</div>
${usesEstimates(quiz) && markup`<p>${verdictOnEstimates(problem)}</p>`}
</section>
`,
  );
  const preface = markup`<header><h1>Keys</h1></header>
<p>An order is right with or without the goal, shown in brackets, at its end.</p>
${rulesText(quiz)}`;
  return pageOf('Keys to the exercises', markup`${preface}${await Promise.all(keys)}`);
}

function solutionOf(solution: Working, method: Method): Markup {
  const { order, result } = solution;
  const names = order.map(({ type, state }) => (type === 'goal' ? `(${state})` : state));
  const outcome =
    result.status === 'solved'
      ? markup`Path <b>${result.states.join(' ')}</b>, cost <b>${figure(result.cost)}</b>`
      : 'It ends with no path.';
  return markup`<div><h3>${method.title}</h3>
<p>Order <b class="order">${names.join(' ')}</b><br>${outcome}</p>
${stepsOf(solution, method)}</div>`;
}

function stepsOf({ order, steps }: Working, { engine }: Method): Markup | undefined {
  const { f, searchesBackward, hasFrontier, ranksBy, groupsBy } = engine;
  const expansions = order.filter(({ type }) => type === 'expand');
  if (groupsBy === 'passes') {
    const bounds = [...new Set(expansions.map(({ bound }) => bound!))];
    const within = (bound: number) => expansions.filter((each) => each.bound === bound);
    return tableOf(
      ['bound', 'expanded'],
      bounds.map((bound) => [
        figure(bound),
        within(bound)
          .map(({ state }) => state)
          .join(' '),
      ]),
    );
  }
  if (!hasFrontier || searchesBackward) return undefined;
  const showsF = ranksBy === 'f';
  const named = (node: SearchNode<unknown>) =>
    `${node.state}${showsF ? `(${figure(node.f)})` : ''}`;
  return tableOf(
    ['take', showsF ? `frontier (${f})` : 'frontier'],
    steps.slice(1).map(({ node, frontier }) => [named(node!), frontier!.map(named).join(' ')]),
  );
}

const tableOf = (headings: string[], rows: string[][]) =>
  markup`<table><thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}</tbody></table>`;

function verdictOnEstimates(problem: GraphProblem): string {
  const h = (node: string) => problem.estimates.get(node)!;
  const table = distanceTable(problem);
  const high = problem.graph.nodes.find((node) => h(node) > table.distance(node));
  const fall = steepFallIn(problem.graph);
  const admissible = high
    ? `h is not admissible: h(${high}) = ${h(high)}, but the true cost is ${table.distance(high)}.`
    : 'h is admissible.';
  const consistent = fall
    ? `It is not consistent: h(${fall.from}) = ${h(fall.from)} > ${fall.cost} + h(${fall.to}) = ${fall.cost + h(fall.to)}.`
    : 'It is consistent.';
  return `${admissible} ${consistent}`;
}
