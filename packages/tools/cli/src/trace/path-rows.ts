import { figure } from '@statespace/text';
import type { Row } from './columns.js';
import type { Traced, TraceEvent } from './format.js';
import { listOf, NODE_HEADINGS, nodeCells, type RowMaker } from './row-maker.js';
import { label } from './state-text.js';

/** For a recursive engine: each call with its limit and its children, and each turning back. */
export class PathRows implements RowMaker {
  readonly headings = ['step', ...NODE_HEADINGS, 'limit', 'children (f)'];
  private step = 0;
  private open: { node: TraceEvent; children: TraceEvent[]; remarks: string[] } | undefined;
  /** By depth: the node last expanded there. */
  private readonly expanded: TraceEvent[] = [];
  private lastGoal: number | undefined;

  constructor(
    private readonly traced: Traced,
    private readonly add: (row: Row) => void,
  ) {}

  observe(event: TraceEvent): void {
    const { type, id, depth, wasHeld } = event;
    if (type === 'generate') this.open?.children.push(event);
    else if (type === 'duplicate') this.remark(event, 'is already on the path');
    else if (type === 'prune' && !wasHeld) this.remark(event, 'is a dead end');
    else this.finish();

    if (type === 'expand') {
      this.open = { node: event, children: [], remarks: [] };
      this.expanded[depth] = event;
    } else if (wasHeld) {
      const items = [`[${this.whyCutOff(event)}]`];
      this.add({ cells: this.cellsOf('', event), lists: [{ items }] });
    } else if (type === 'goal' && id !== this.lastGoal) {
      this.lastGoal = id;
      this.add({ cells: ['goal', ...nodeCells(this.traced, event)], lists: [] });
    }
  }

  private remark({ state }: TraceEvent, fate: string): void {
    this.open?.remarks.push(`[${label(this.traced, state)} ${fate}]`);
  }

  private whyCutOff({ id, depth, f }: TraceEvent): string {
    const before = this.expanded[depth];
    if (before?.id === id) return `backed up: f goes from ${figure(before.f)} to ${figure(f)}`;
    const reason = this.traced.description?.reasons?.prune;
    return reason ? `cut off: ${reason}` : 'cut off';
  }

  finish(): void {
    if (!this.open) return;
    const { node, children, remarks } = this.open;
    this.open = undefined;
    this.add({
      cells: this.cellsOf(String(++this.step), node),
      lists: [listOf(this.traced, children), ...remarks.map((remark) => ({ items: [remark] }))],
    });
  }

  private cellsOf(step: string, event: TraceEvent): string[] {
    return [step, ...nodeCells(this.traced, event), figure(event.bound ?? Infinity)];
  }
}
