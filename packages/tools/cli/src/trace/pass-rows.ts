import { figure } from '@statespace/text';
import { movesText } from '../output/answer-text.js';
import type { Row } from './columns.js';
import type { Traced, TraceEvent } from './format.js';
import { NODE_HEADINGS, nodeCells, type RowMaker } from './row-maker.js';

const MOST_MOVES_SHOWN = 40;

/** For IDA*, which has no frontier: each pass under its bound, and each state in visiting order. */
export class PassRows implements RowMaker {
  readonly headings = ['step', ...NODE_HEADINGS, 'moves from the start'];
  private step = 0;
  private pass = 0;
  private readonly moves: string[] = [];

  constructor(
    private readonly traced: Traced,
    private readonly add: (row: Row) => void,
  ) {}

  observe(event: TraceEvent): void {
    const { type, depth, move, f, bound } = event;
    if (move !== undefined) this.moves[depth - 1] = move;
    if (type === 'start') {
      const reason = this.pass === 0 ? 'the f of the start' : 'the least f that was cut off';
      this.add(`\npass ${++this.pass}: bound ${figure(bound!)}, ${reason}`);
    } else if (type === 'expand') this.visit(String(++this.step), event);
    else if (type === 'goal') this.visit('goal', event);
    else if (type === 'duplicate') this.visit('', event, '[already on the path]');
    else if (type === 'prune') {
      this.visit('', event, f === Infinity ? '[a dead end]' : `[cut off: f > ${figure(bound!)}]`);
    }
  }

  private visit(step: string, event: TraceEvent, ...remarks: string[]): void {
    const from = Math.max(0, event.depth - MOST_MOVES_SHOWN);
    const moves = this.moves.slice(from, event.depth);
    const path =
      moves.length === 0 ? '-' : (from > 0 ? '… ' : '') + movesText(moves, this.traced.problem);
    this.add({
      cells: [step, ...nodeCells(this.traced, event)],
      lists: [{ items: [path, ...remarks] }],
    });
  }
}
