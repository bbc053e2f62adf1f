import type { Guarantee, StopReason } from '@statespace/core';
import { drawState, type AnyProblem, type AnyPuzzle } from '@statespace/solver';
import type { Answer } from '@statespace/node/tools';
import { cost, counted } from '@statespace/text';
import { inColumns } from '@statespace/text/columns';
import { countsText } from './counts-text.js';

const LABEL_WIDTH = 11;

const PROMISES: Record<Guarantee, string> = {
  'least-cost': 'the least cost',
  'fewest-moves': 'the fewest moves',
  none: 'none: a better solution may exist',
};

export const STOPPED_BY: Record<StopReason, string> = {
  nodes: 'at the node limit; raise --max-nodes',
  time: 'at the time limit; raise --timeout',
  memory: "at the memory limit; raise --max-stored, --max-memory or Node's --max-old-space-size",
  aborted: 'by Ctrl-C',
  incomplete: 'with no solution found, which does not prove that there is none',
};

/** A labelled value, with any further lines of it indented to match. */
export const field = (label: string, value: string): string =>
  `${label.padEnd(LABEL_WIDTH - 1)} ${value.replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`)}\n`;

/** The instance as it was understood. */
export function instanceText(puzzle: AnyPuzzle, problem: AnyProblem): string {
  const [start, goal] = [problem.start, ...(problem.goals?.length === 1 ? problem.goals : [])].map(
    (state) => drawState(puzzle, state, problem),
  );
  if (goal === undefined) return field('start', start);
  if (!start.includes('\n')) return field('start', start) + field('goal', goal);
  const [left, right] = [start.split('\n'), goal.split('\n')];
  // A large drawing, such as a map, shows its goal already.
  if (left.some((row) => row.length > 32) || left.length !== right.length) {
    return field('start', start);
  }
  const rows = left.map((text, row) => [text, row === 0 ? '  goal' : '', right[row]]);
  return field('start', inColumns(rows).join('\n'));
}

/** Single letters run together, as judges and courses write them, unless they may name places. */
export function movesText(moves: readonly string[], { start }: AnyProblem): string {
  if (moves.length === 0) return 'none: the start is a goal';
  const areLetters = moves.every((move) => /^[a-z]$/i.test(move));
  if (areLetters && typeof start !== 'string') return moves.join('');
  return moves.join(moves.some((move) => /\s/.test(move)) ? ', ' : ' ');
}

export function answerText(
  { engine, heuristic = 'zero', parameter, warning, needsConsistency, line, steps }: Answer,
  problem: AnyProblem,
  hint: string | undefined,
  stoppedBy = STOPPED_BY,
): string {
  const isInformed = heuristic !== 'zero';
  const demand = needsConsistency ? 'is consistent' : 'never overestimates';
  const proviso = isInformed ? `, if the heuristic ${demand}` : '';
  const fullName = parameter ? `${heuristic}:${parameter}` : heuristic;
  let text = engine ? field('engine', isInformed ? `${engine} with ${fullName}` : engine) : '';
  if (line.status === 'solved') {
    const { moves, guarantee } = line;
    steps?.forEach((drawn, step) => {
      text += field(`step ${step + 1}`, `${moves[step]}\n${drawn}`);
    });
    text += field('moves', movesText(moves, problem));
    const length = line.cost === moves.length ? '' : `, in ${counted(moves.length, 'move')}`;
    text += field('cost', cost(line.cost) + length);
    text += field('guarantee', PROMISES[guarantee] + (guarantee === 'none' ? '' : proviso));
    if (needsConsistency && guarantee === 'none' && !warning) {
      text += field('warning', `${engine} needs a consistent heuristic, and this one is not`);
    }
  } else if (line.status === 'unsolvable') {
    text += field('result', 'unsolvable: no moves lead to a goal');
    if (hint) text += field('hint', hint);
  } else {
    text += field('result', `stopped ${stoppedBy[line.reason]}`);
    if (line.lowerBound > 0) text += field('cost', `at least ${cost(line.lowerBound)}${proviso}`);
  }
  if (warning) text += field('warning', warning);
  return text + field('counts', countsText(line.stats));
}
