// A page for each exercise, so that each student can be given a different one.
import { markup } from '@statespace/text/html';
import { linesOfRules, rulesText } from './rules.js';
import { pageOf, pictureOf, usesEstimates, type Quiz } from './sheet.js';

/** On A4 or Letter, the room for the answers and the rules when the picture is at its smallest. */
const ROOM_MM = 142;
const ROW_MM = 9.6;
const LINE_MM = 3.9;

export async function questionsOf(quiz: Quiz): Promise<string> {
  // Rules that are too long to fit under each exercise get the first page to themselves.
  const rulesFit = ROW_MM * quiz.methods.length + LINE_MM * linesOfRules(quiz) <= ROOM_MM;
  const rules = rulesText(quiz);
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
${rulesFit ? markup`<h3>Rules</h3>${rules}` : markup`<p>Follow the rules on the first page.</p>`}
</section>
`,
  );
  const front =
    !rulesFit && markup`<div class="rules"><header><h2>Rules</h2></header>${rules}</div>`;
  return pageOf('Exercises in search', markup`${front}${await Promise.all(pages)}`);
}
