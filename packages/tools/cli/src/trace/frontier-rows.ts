import { figure } from '@statespace/text';
import type { List, Row } from './columns.js';
import type { AnyNode, Ending, Traced, TraceEvent } from './format.js';
import { listOf, NODE_HEADINGS, nodeCells, showsF, type RowMaker } from './row-maker.js';
import { label } from './state-text.js';

/** A row for each expansion, with the frontier that it leaves, or else the children that it made. */
export class FrontierRows implements RowMaker {
  readonly headings: string[];
  private readonly hasSides: boolean;
  private step = 0;
  /** The waiting nodes that the engine gave up after the latest expansion. */
  private dropped: AnyNode[] = [];
  /** The row in the making: its node is absent before the first expansion. */
  private open: { node?: AnyNode; children: AnyNode[]; remarks: string[] } | undefined = {
    children: [],
    remarks: [],
  };
  private last: TraceEvent | undefined;

  constructor(
    private readonly traced: Traced,
    private readonly add: (row: Row) => void,
  ) {
    const hasSides = (this.hasSides = traced.description?.searchesBackward === true);
    const lists = traced.frontier ? 'frontier, next first' : 'children';
    const priorities = showsF(traced) ? ' (f)' : '';
    this.headings = ['step', ...(hasSides ? ['side'] : []), ...NODE_HEADINGS, lists + priorities];
  }

  observe(event: TraceEvent): void {
    const { type } = event;
    const name = () => label(this.traced, event.state);
    if (type === 'expand') {
      this.afterStep();
      this.open = { node: event, children: [], remarks: [] };
    } else if (type === 'goal' || type === 'meet') {
      this.last ??= event;
    } else if (event.wasHeld) {
      this.dropped.push(event);
    } else if (type === 'prune') {
      this.open?.remarks.push(`${name()} is a dead end`);
    } else if (type === 'improve' || type === 'reopen') {
      const fate = type === 'reopen' ? 'is reopened' : 'has a cheaper route';
      this.open?.remarks.push(`${name()} ${fate}, with g = ${figure(event.g)}`);
    }
    if (event.move !== undefined) this.open?.children.push(event);
  }

  afterStep(): void {
    if (!this.open) return;
    const { node, children, remarks } = this.open;
    this.open = undefined;
    const { frontier } = this.traced;
    if (!node && !frontier) return;
    const lists = frontier ? this.frontierLists(frontier()) : [listOf(this.traced, children)];
    if (this.dropped.length > 0)
      lists.push({ ...listOf(this.traced, this.dropped), title: 'dropped: ' });
    this.dropped = [];
    this.add({
      cells: node ? this.cellsOf(String(++this.step), node) : ['0'],
      lists: [...lists, ...remarks.map((remark) => ({ items: [`[${remark}]`] }))],
    });
  }

  finish(ending?: Ending): void {
    // A search that threw has no frontier left to read.
    if (!ending && this.open?.node) {
      return this.add({ cells: this.cellsOf(String(++this.step), this.open.node), lists: [] });
    }
    if (ending) this.afterStep();
    const { last } = this;
    if (!last) return;
    const isMeeting = last.type === 'meet';
    const cells = this.cellsOf(last.type, last);
    this.add({ cells: isMeeting ? cells.with(1, 'both').slice(0, 3) : cells, lists: [] });
  }

  private cellsOf(step: string, node: AnyNode): string[] {
    return [step, ...(this.hasSides ? [node.side!] : []), ...nodeCells(this.traced, node)];
  }

  private frontierLists(waiting: AnyNode[]): List[] {
    if (!this.hasSides) return [listOf(this.traced, waiting)];
    return ['forward', 'backward'].map((side) => ({
      ...listOf(
        this.traced,
        waiting.filter((node) => node.side === side),
      ),
      title: `${side}:`.padEnd('backward: '.length),
    }));
  }
}
