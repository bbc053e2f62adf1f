import { exceeds, type Guarantee, type PuzzleOptions, type StopReason } from '@statespace/core';
import {
  demandOf,
  drawState,
  type AnyProblem,
  type AnyPuzzle,
  type ResultLine,
} from '@statespace/solver';
import {
  asFlag,
  type InstanceAnswer,
  type NumberedInstance,
  type SolutionNotice,
} from '@statespace/node/tools';
import { cost, counted, duration } from '@statespace/text';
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

export type Field = readonly [label: string, value: string];

export const fields = (list: readonly Field[]): string => list.map((one) => field(...one)).join('');

/** The instance as it was understood. */
export function instanceText(
  puzzle: AnyPuzzle,
  problem: AnyProblem,
  options: PuzzleOptions,
): string {
  const [start, goal] = [problem.start, ...(problem.goals?.length === 1 ? problem.goals : [])].map(
    (state) => drawState(puzzle, state, problem, options),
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

/** Above each of several instances. */
export const titleOf = ({ name }: { name: string }, place: number, instances: number): string =>
  instances > 1 ? (place > 0 ? '\n' : '') + field('instance', name) : '';

export const costText = (total: number, { length }: readonly unknown[]): string =>
  cost(total) + (total === length ? '' : `, in ${counted(length, 'move')}`);

/** A solution that was found while the search goes on. */
export function noticeText(found: SolutionNotice, problem: AnyProblem): string {
  const bound = found.lowerBound > 0 ? `, and none costs less than ${cost(found.lowerBound)}` : '';
  const news = `after ${duration(found.ms)}, the best solution costs ${cost(found.cost)}${bound}`;
  return `${news}: ${movesText(found.moves, problem)}`;
}

export function choiceText({
  engine,
  heuristic = 'zero',
  parameter,
}: Omit<InstanceAnswer, 'line'>): string {
  return heuristic === 'zero'
    ? engine!
    : `${engine} with ${heuristic}${parameter ? `:${parameter}` : ''}`;
}

const hintFor = ({ line }: InstanceAnswer, puzzle: AnyPuzzle, problem: AnyProblem) =>
  line.status === 'unsolvable' ? puzzle.explainUnsolvable?.(problem, asFlag) : undefined;

/** An answer as `--json` has it. */
export function answerData(
  answer: InstanceAnswer,
  puzzle: AnyPuzzle,
  { name, problem }: NumberedInstance,
): ResultLine & Record<string, unknown> {
  const { line, engine, heuristic, parameter, warning } = answer;
  const hint = hintFor(answer, puzzle, problem);
  return { ...line, instance: name, engine, heuristic, parameter, hint, warning };
}

function* solutionFields(
  { moves, cost: total }: { moves: readonly string[]; cost: number },
  steps: readonly string[],
  problem: AnyProblem,
): Generator<Field> {
  for (const [at, drawn] of steps.entries()) yield [`step ${at + 1}`, `${moves[at]}\n${drawn}`];
  yield ['moves', movesText(moves, problem)];
  yield ['cost', costText(total, moves)];
}

function guaranteeOfBest(total: number, lowerBound: number, proviso: string): string {
  if (!exceeds(total, lowerBound)) return PROMISES['least-cost'] + proviso;
  if (lowerBound === 0) return PROMISES.none;
  return `the best found so far; none costs less than ${cost(lowerBound)}${proviso}`;
}

/** All of an answer but its counts, whose time would differ each time that a figure is made. */
export function* answerFields(
  answer: InstanceAnswer,
  puzzle: AnyPuzzle,
  problem: AnyProblem,
  stoppedBy = STOPPED_BY,
): Generator<Field> {
  const { engine, heuristic = 'zero', warning, needsConsistency, line, steps = [] } = answer;
  const proviso = heuristic === 'zero' ? '' : `, if the heuristic ${demandOf(answer)}`;
  if (engine) yield ['engine', choiceText(answer)];
  if (line.status === 'solved') {
    const { guarantee, costFactor } = line;
    yield* solutionFields(line, steps, problem);
    const promise = costFactor ? `at most ${costFactor} times the least cost` : PROMISES[guarantee];
    yield ['guarantee', promise + (guarantee === 'none' && !costFactor ? '' : proviso)];
    if (needsConsistency && guarantee === 'none' && !warning) {
      yield ['warning', `${engine} needs a consistent heuristic, and this one is not`];
    }
  } else if (line.status === 'unsolvable') {
    yield ['result', 'unsolvable: no moves lead to a goal'];
    const hint = hintFor(answer, puzzle, problem);
    if (hint) yield ['hint', hint];
    if (line.unaudited) yield ['warning', line.unaudited];
  } else {
    yield ['result', `stopped ${stoppedBy[line.reason]}`];
    const { best, lowerBound } = line;
    if (best) {
      yield* solutionFields(best, steps, problem);
      yield ['guarantee', guaranteeOfBest(best.cost, lowerBound, proviso)];
    } else if (lowerBound > 0) yield ['cost', `at least ${cost(lowerBound)}${proviso}`];
  }
  if (warning) yield ['warning', warning];
}

export function answerText(answer: InstanceAnswer, puzzle: AnyPuzzle, problem: AnyProblem): string {
  const { line } = answer;
  const list = [...answerFields(answer, puzzle, problem)];
  // A stopped search's closest state is an accident of where it stopped, so only `--json` has it.
  if (line.status === 'unsolvable' && line.closest?.moves.length) {
    list.push(['closest', movesText(line.closest.moves, problem)]);
  }
  return fields([...list, ['counts', countsText(line.stats)]]);
}
