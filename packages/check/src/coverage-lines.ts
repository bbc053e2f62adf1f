import { count, counted } from '@statespace/text';
import type { Coverage } from './report.js';

/**
 * What a check looked at, as phrases that follow the word "checked". `howToWiden` says how to get
 * a larger sample.
 */
export function coverageLines(coverage: Coverage, howToWiden?: string): string[] {
  const { states, expanded, cursorStates = expanded, twins } = coverage;
  // Once every known state is expanded, no move leads to a new one, even if time ran out later.
  const isWhole = expanded === states;
  const caveat = ', which can miss a fault';
  const lines = [
    isWhole
      ? `${counted(states, 'state')}: all that can be reached`
      : `a sample of ${counted(states, 'state')}${caveat}${howToWiden ? `; ${howToWiden}` : ''}`,
  ];
  if (!isWhole) lines.push(`the moves of ${count(expanded)} of them`);
  if (cursorStates < expanded) {
    lines.push(`the cursor at ${count(cursorStates)} of them${isWhole ? caveat : ''}`);
  }
  if (twins && twins.compared > 0) {
    const more = twins.exhaustive ? '' : '; there are more, so this can miss a collision';
    lines.push(`${counted(twins.compared, 'other state')} with the same keys${more}`);
  }
  return lines;
}
