// A page for each exercise, complete in itself, so that each student can be given another.
import { markup } from '@statespace/text/html';
import { rulesText } from './rules.js';
import { pageOf, pictureOf, usesEstimates, type Quiz } from './sheet.js';

export async function questionsOf(quiz: Quiz): Promise<string> {
  const rows = quiz.methods.map(
    ({ title }) => markup`<tr><th scope="row">${title}</th><td></td><td></td><td></td></tr>`,
  );
  const pages = quiz.exercises.map(
    async ({ problem }, at) => markup`<section class="question">
<header><h2>Exercise ${at + 1}</h2><span>Name ${'_'.repeat(32)}</span></header>
<p>Find a path from <b>S</b> to <b>G</b> with each search. The number on an edge is its cost${
      usesEstimates(quiz) && ', and h is an estimate of the cost from a state to G'
    }. List the states in the order in which they are expanded, once for each time.</p>
${await pictureOf(problem.graph, quiz)}
<table>
<thead><tr><th>Search</th><th style="width: 44%">States expanded</th><th>Path found</th><th style="width: 9%">Cost</th></tr></thead>
<tbody>${rows}</tbody>
</table>
${usesEstimates(quiz) && markup`<p>Is h admissible? Is it consistent? If not, name a state or an edge that shows it.</p>`}
<h3 style="margin-top: 2.5em">Rules</h3>
${rulesText(quiz)}
</section>
`,
  );
  return pageOf('Exercises in search', markup`${await Promise.all(pages)}`);
}
