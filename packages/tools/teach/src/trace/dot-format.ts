import { figure } from '@statespace/text';
import { aligned } from '@statespace/text/columns';
import { stateJson } from '../json/index.js';
import { drawing } from '../state-text.js';
import type { AnyNode } from '../steps.js';
import type { TraceEnding, Traced, TraceEvent, TraceFormat } from './format.js';

const FONT = 'fontname="Courier"';
const EXPANDED = 'style="rounded,filled", fillcolor="#e3e8ef"';
const CUT_OFF = 'style="rounded,dashed", color="#777777", fontcolor="#555555"';
const REPLACED = 'style=dashed, color="#999999", fontcolor="#777777", constraint=false';
const SOLUTION = 'color="#0b62c4", penwidth=3';

/** Quoted so that Graphviz shows it as it is: it would obey backslashes and entities. */
const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;

/**
 * The search tree for Graphviz. In a strict graph a later statement amends an earlier one, so each
 * node is written when it appears, and marked when it is expanded or turns out to be on the solution.
 */
export class DotFormat implements TraceFormat {
  private readonly nodes = new Map<number, AnyNode>();
  /** By node: the steps that expanded it. */
  private readonly expansions = new Map<number, number[]>();
  /** The latest goal, or the two nodes that met. */
  private ends: AnyNode[] = [];
  private step = 0;
  private pass = 0;

  constructor(private readonly traced: Traced) {
    traced.write('strict digraph search {\n');
    this.write(`graph [${FONT}, ordering=out, nodesep=0.2, ranksep=0.35];`);
    this.write(`node [${FONT}, fontsize=11, shape=box, style=rounded];`);
    this.write(`edge [${FONT}, fontsize=11, arrowsize=0.7];`);
  }

  observe(event: TraceEvent): void {
    const { type, id } = event;
    if (type === 'duplicate') return;
    if (type === 'goal') return void (this.ends = [event]);
    if (type === 'meet') return void this.ends.push(event);
    if (event.wasHeld) return this.writeNode(event, ...(this.expansions.has(id) ? [] : [CUT_OFF]));
    if (type === 'expand') {
      this.expansions.set(id, [...(this.expansions.get(id) ?? []), ++this.step]);
      return this.writeNode(event, EXPANDED);
    }
    if (type === 'start' && event.bound !== undefined) this.beginPass(event.bound);
    const earlier = this.nodes.get(id);
    this.nodes.set(id, event);
    this.writeNode(event, ...(type === 'prune' ? [CUT_OFF] : []));
    if (earlier) this.writeEdge(earlier, REPLACED);
    const style = earlier ? ['style=solid, color=black, fontcolor=black, constraint=true'] : [];
    this.writeEdge(
      event,
      `label=${quoted(event.move === undefined ? '' : ` ${event.move} `)}`,
      ...style,
    );
  }

  finish(ending?: TraceEnding): void {
    if (this.pass > 0) this.write('}');
    if (ending?.result.status === 'solved') this.markSolution(ending.result.states);
    const lines = [ending?.remark, ending?.summaryText].join('\n').trim();
    const caption = lines
      .split('\n')
      .map((line) => `${quoted(line.slice(0, 200)).slice(1, -1)}\\l`);
    this.write(`label="\\n${caption.join('')}"; labeljust=l; fontsize=11;`);
    this.traced.write('}\n');
  }

  private beginPass(bound: number): void {
    if (this.pass++ > 0) this.write('}');
    this.nodes.clear();
    this.expansions.clear();
    this.write(`subgraph cluster_${this.pass} {`);
    this.write(`label="pass ${this.pass}: bound ${figure(bound)}"; labeljust=c; color="#999999";`);
  }

  private markSolution(states: unknown[]): void {
    const [forward = [], backward = []] = this.ends.map((end) => this.ancestry(end));
    const path = this.traced.frontier ? [...forward.reverse(), ...backward] : this.holding(states);
    path.forEach(({ id, side }, at) => {
      this.write(`${id} [${SOLUTION}${at === path.length - 1 ? ', peripheries=2' : ''}];`);
      if (at === 0) return;
      const meeting =
        side === path[at - 1].side ? 'style=solid' : 'label=" meet ", dir=none, style=dotted';
      this.write(`${path[at - 1].id} -> ${id} [${SOLUTION}, ${meeting}];`);
    });
  }

  private ancestry(end: AnyNode): AnyNode[] {
    const line = [end];
    for (let { parent } = end; parent !== null; { parent } = line.at(-1)!) {
      line.push(this.nodes.get(parent)!);
    }
    return line;
  }

  /** An outside engine's solution need not follow the cheapest routes that it tried. */
  private holding(states: unknown[]): AnyNode[] {
    const { problem } = this.traced;
    const keyOf = (state: unknown) => stateJson(problem.key?.(state) ?? state);
    const byKey = new Map([...this.nodes.values()].map((node) => [keyOf(node.state), node]));
    return states.flatMap((state) => byKey.get(keyOf(state)) ?? []);
  }

  private writeNode({ id, state, g, h, f }: AnyNode, ...attributes: string[]): void {
    const rows = drawing(this.traced, state).split('\n');
    const steps = this.expansions.get(id);
    const lines = [
      ...(steps ? [`#${steps.join(', #')}`] : []),
      // Graphviz centres each line, so rows stay in line only if they are equally long.
      ...aligned(rows.map((row) => [row])).map(([row]) => row.replaceAll(' ', '\u00a0')),
      ...(this.traced.heuristic === 'zero'
        ? [`g=${figure(g)}`]
        : [`g=${figure(g)} h=${figure(h)}`, `f=${figure(f)}`]),
    ];
    this.write(`${id} [${[`label=${quoted(lines.join('\n'))}`, ...attributes].join(', ')}];`);
  }

  /** Edges point the way that moves go, so a backward tree grows up from its goal. */
  private writeEdge({ id, parent, side }: AnyNode, ...attributes: string[]): void {
    if (parent === null) return;
    const [from, to] = side === 'backward' ? [id, parent] : [parent, id];
    this.write(`${from} -> ${to} [${attributes.join(', ')}];`);
  }

  private write(statement: string): void {
    this.traced.write(`  ${statement}\n`);
  }
}
