import { coverageLines } from '@statespace/check';
import type { CheckReport, EngineReport, Finding, HeuristicComparison } from '@statespace/check';
import { count, counted, decimals, percent } from '@statespace/text';
import { inColumns, wrapped } from '@statespace/text/columns';
import { plainFindings } from '@statespace/teach/json';
import { field } from './answer-text.js';

const MESSAGE_WIDTH = 80;

export function reportText(report: CheckReport<unknown>): string {
  const { exhaustive, states, solvable, findings, quality, comparisons } = report;
  let text = field('checked', coverageLines(report, '--max-nodes sets its size').join('\n'));
  if (quality.length > 0 && solvable < states) {
    const some = `${solvable === 0 ? 'none' : count(solvable)} of them`;
    const known = exhaustive ? some : `${some}, as far as is known`;
    text += field('solvable', `${known}; only a solvable state can show an overestimate`);
  } else if (exhaustive && solvable === 0 && findings.length === 0) {
    text += field(
      'solvable',
      'none of them; if there should be a solution, look at isGoal and moves',
    );
  }
  const means = quality
    .filter((heuristic) => heuristic.states > 0)
    .map(({ name, meanEstimate, meanDistance, states: measured }) => {
      const over = measured === states ? '' : `, over ${counted(measured, 'state')}`;
      const share = meanDistance > 0 ? ` (${percent(meanEstimate / meanDistance)})` : '';
      return [
        name,
        `${decimals(meanEstimate, 2)} of a true ${decimals(meanDistance, 2)}${share}${over}`,
      ];
    });
  if (means.length > 0) text += field('mean h', inColumns(means).join('\n'));
  if (comparisons.length > 0) text += field('compared', comparisons.map(comparisonText).join('\n'));
  if (findings.some(({ kind, heuristic }) => hidesOthers(kind) && heuristic === undefined)) {
    text += field('note', 'mend this first: other faults cannot be judged until then');
  }
  return text + findingsText(findings, 'state');
}

const hidesOthers = (kind: string) =>
  ['mutates-state', 'nondeterministic', 'key-collision'].includes(kind);

function comparisonText({ names: [a, b], higher, dominates }: HeuristicComparison): string {
  if (dominates)
    return `${a} dominates ${b}: higher on ${counted(higher[0], 'state')}, never lower`;
  if (higher[0] === 0) return `${a} and ${b} are equal`;
  return `neither dominates: ${a} is higher on ${counted(higher[0], 'state')}, ${b} on ${count(higher[1])}`;
}

export function engineReportText(name: string, report: EngineReport): string {
  const { guarantee, graphs, skipped, findings } = report;
  return (
    field('engine', name) +
    field(
      'guarantee',
      guarantee === 'none' ? 'none, so any legal path to a goal will do' : guarantee,
    ) +
    field('checked', counted(graphs, 'graph')) +
    skipped.map((trial) => field('skipped', trial)).join('') +
    findingsText(findings, 'graph')
  );
}

function findingsText(findings: readonly Finding<unknown, string>[], unit: string): string {
  const blocks = findings.map(({ severity, kind, heuristic, count: cases, drawing, message }) => {
    const title = `${kind}${heuristic === undefined ? '' : ` (${heuristic})`}, on ${counted(cases, unit)}`;
    return `\n${field(severity, `${title}${cases > 1 ? '; the smallest' : ''}:\n${drawing}\n${inLines(message)}`)}`;
  });
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const result =
    findings.length === 0
      ? 'no faults found'
      : `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`;
  return blocks.join('') + (blocks.length > 0 ? '\n' : '') + field('result', result);
}

/** Breaks a line at spaces, but not at those inside a state's brackets. */
const inLines = (message: string): string =>
  wrapped(message.match(/(?:\[[^[\]]{0,60}\]|\S)+/g) ?? [], MESSAGE_WIDTH).join('\n');

export const reportJson = (report: { findings: Finding<unknown, string>[] }, more = {}): string =>
  `${JSON.stringify({ ...report, ...more, findings: plainFindings(report.findings) })}\n`;
