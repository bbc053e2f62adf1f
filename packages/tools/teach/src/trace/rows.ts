// The three tables of a trace. Each turns one step into rows.
import { figure } from '@statespace/text';
import { label } from '../state-text.js';
import { withFate, type AnyNode, type SearchStep, type StepEvent } from '../steps.js';
import type { List, TraceRow } from './columns.js';
import type { Traced } from './format.js';

export interface TraceTable {
  readonly headings: string[];
  rowsOf(step: SearchStep<string>): TraceRow[];
}

const NODE_HEADINGS = ['state', 'g', 'h', 'f'];
const MOST_MOVES_SHOWN = 40;

export function tableFor(traced: Traced): TraceTable {
  const { hasFrontier, groupsBy } = traced.notes;
  if (hasFrontier) return frontierTable(traced);
  return groupsBy === 'passes' ? passTable(traced) : pathTable(traced);
}

/** A row for each expansion, with the frontier that it leaves, or else the children that it made. */
function frontierTable(traced: Traced): TraceTable {
  const { searchesBackward, isBare } = traced.notes;
  const cellsOf = (step: string, node: AnyNode) => [
    step,
    ...(searchesBackward ? [node.side!] : []),
    ...nodeCells(traced, node),
  ];
  const frontierLists = (waiting: AnyNode[]): List[] =>
    searchesBackward
      ? ['forward', 'backward'].map((side) => ({
          ...listOf(
            traced,
            waiting.filter((node) => node.side === side),
          ),
          title: `${side}:`.padEnd('backward: '.length),
        }))
      : [listOf(traced, waiting)];

  function listsOf(step: SearchStep<string>): List[] {
    if (!isBare && !step.frontier) return [];
    const children = step.events.filter(({ move }) => move !== undefined);
    const goals = withFate(step, 'goal').map(({ id }) => id);
    const dropped = withFate(step, 'given-up').filter(({ id }) => !goals.includes(id));
    // After a restart, what waits belongs to the new beginning and not to this expansion.
    const waiting = withFate(step, 'restart').length > 0 ? [] : step.frontier;
    return [
      ...(step.frontier ? frontierLists(waiting!) : [listOf(traced, children)]),
      ...(dropped.length > 0 ? [{ ...listOf(traced, dropped), title: 'dropped: ' }] : []),
      ...remarksOn(traced, withFate(step, 'dead-end', 'improve', 'reopen')),
    ];
  }

  const last = (isBare ? 'children' : 'frontier, next first') + (showsF(traced) ? ' (f)' : '');
  return {
    headings: ['step', ...(searchesBackward ? ['side'] : []), ...NODE_HEADINGS, last],
    rowsOf(step) {
      const cells = step.node ? cellsOf(String(step.number), step.node) : ['0'];
      const rows = step.node || step.frontier ? [{ cells, lists: listsOf(step) }] : [];
      const again = withFate(step, 'restart').map(
        ({ round }) => `\nthe search begins again${round ? `, with ${round}` : ''}`,
      );
      const [end] = withFate(step, 'goal', 'meet');
      if (!end) return [...rows, ...again];
      const endCells = cellsOf(end.type, end);
      const shown = end.type === 'meet' ? endCells.with(1, 'both').slice(0, 3) : endCells;
      return [...rows, { cells: shown, lists: [] }, ...again];
    },
  };
}

/** For IDA*, which has no frontier: each pass under its bound, and each state in visiting order. */
function passTable(traced: Traced): TraceTable {
  /** By depth, the moves to the latest node. */
  const moves: string[] = [];
  let passes = 0;

  function visit(step: string, node: AnyNode, ...remarks: string[]): TraceRow {
    const from = Math.max(0, node.depth - MOST_MOVES_SHOWN);
    const shown = moves.slice(from, node.depth);
    const path = shown.length === 0 ? '-' : (from > 0 ? '… ' : '') + traced.movesText(shown);
    return { cells: [step, ...nodeCells(traced, node)], lists: [{ items: [path, ...remarks] }] };
  }

  function rowOf(event: StepEvent<string>, step: number): TraceRow | [] {
    if (event.move !== undefined) moves[event.depth - 1] = event.move;
    const bound = figure(event.bound ?? Infinity);
    switch (event.fate) {
      case 'start':
        return `\npass ${++passes}: bound ${bound}, the f of the start`;
      case 'restart':
        return `\npass ${++passes}: bound ${bound}, the least f that was cut off`;
      case 'expand':
        return visit(String(step), event);
      case 'goal':
        return visit('goal', event);
      case 'duplicate':
        return visit('', event, '[already on the path]');
      case 'dead-end':
        return visit('', event, '[a dead end]');
      case 'beyond-bound':
        return visit('', event, `[cut off: f > ${bound}]`);
      default:
        return [];
    }
  }

  return {
    headings: ['step', ...NODE_HEADINGS, 'moves from the start'],
    rowsOf: ({ events, number }) => events.flatMap((event) => rowOf(event, number)),
  };
}

/** For a recursive engine: each call with its limit and its children, and each turning back. */
function pathTable(traced: Traced): TraceTable {
  const cellsOf = (step: string, event: StepEvent) => [
    step,
    ...nodeCells(traced, event),
    figure(event.bound ?? Infinity),
  ];
  const reason = traced.notes.reasons?.prune;
  const whyLeft = ({ fate, earlierF, f }: StepEvent) =>
    fate === 'backed-up'
      ? `backed up: f goes from ${figure(earlierF!)} to ${figure(f)}`
      : `cut off${reason ? `: ${reason}` : ''}`;

  function rowOf(event: StepEvent, step: SearchStep): TraceRow {
    if (event.fate === 'goal') return { cells: ['goal', ...nodeCells(traced, event)], lists: [] };
    if (event.wasHeld)
      return { cells: cellsOf('', event), lists: [{ items: [`[${whyLeft(event)}]`] }] };
    const remarks = remarksOn(traced, withFate(step, 'duplicate', 'dead-end'));
    return {
      cells: cellsOf(String(step.number), event),
      lists: [listOf(traced, withFate(step, 'generate')), ...remarks],
    };
  }

  return {
    headings: ['step', ...NODE_HEADINGS, 'limit', 'children (f)'],
    rowsOf: (step) =>
      withFate(step, 'expand', 'given-up', 'backed-up', 'goal').map((event) => rowOf(event, step)),
  };
}

const nodeCells = (traced: Traced, { state, g, h, f }: AnyNode): string[] => [
  label(traced, state),
  ...[g, h, f].map(figure),
];

/** In a queue or a stack f only counts moves, and the order says all there is to say. */
const showsF = ({ notes }: Traced): boolean => !notes.hasFrontier || notes.ranksBy === 'f';

function listOf(traced: Traced, nodes: AnyNode[]): List {
  const items = nodes
    .slice(0, traced.mostListed)
    .map(({ state, f }) => label(traced, state) + (showsF(traced) ? `(${figure(f)})` : ''));
  if (nodes.length > traced.mostListed) items.push('…');
  return { items: items.length > 0 ? items : ['-'] };
}

function remarksOn(traced: Traced, children: StepEvent[]): List[] {
  return children.map(({ fate, state, g }) => {
    const remarks: Partial<Record<typeof fate, string>> = {
      'dead-end': 'is a dead end',
      duplicate: 'is already on the path',
      improve: `has a cheaper route, with g = ${figure(g)}`,
      reopen: `is reopened, with g = ${figure(g)}`,
    };
    return { items: [`[${label(traced, state)} ${remarks[fate]}]`] };
  });
}
