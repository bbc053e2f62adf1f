import type { Guarantee } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import { count, counted } from '@statespace/text';
import { errorsFirst } from '../findings.js';
import type { Finding } from '../report.js';
import {
  BAD_COSTS,
  bushyTree,
  chain,
  layeredGraph,
  openGrid,
  OVERESTIMATED,
  randomGraph,
  TRAPS,
} from './graphs.js';
import { shrink, sizeOf } from './shrink.js';
import { graphOf, linesOf, type Encoding, type TestGraph } from './test-graph.js';
import { faultOf, runOn, type Candidate, type Fault, type FaultKind } from './trial.js';

type WarningKind = 'accepts-bad-cost' | 'compares-by-reference' | 'slow-ties';

/** Its `state` is a graph, as text that the `graph` puzzle reads, and its `count` is a number of graphs. */
export type EngineFinding = Finding<string, FaultKind | WarningKind>;

export interface EngineReport {
  readonly ok: boolean;
  /** Always false: the graphs that were tried are a sample. */
  readonly exhaustive: false;
  readonly guarantee: Guarantee;
  /** How many graphs the engine was run on, apart from those tried while shrinking. */
  readonly graphs: number;
  readonly findings: EngineFinding[];
  /** The trials that gave no verdict, and why. */
  readonly skipped: string[];
}

export interface EngineCheckOptions {
  /** How many small random graphs to try. A third as many larger ones follow. */
  readonly count?: number;
  readonly seed?: number;
  /** How long one run on a small graph may take. */
  readonly timeoutMs?: number;
}

/**
 * Runs an engine on the graphs that have caught others out and on seeded random ones, holds it to
 * its guarantee, and shrinks each kind of failure to a graph that cannot be simplified further.
 */
export function checkEngine(engine: Candidate, options: EngineCheckOptions = {}): EngineReport {
  // A loop that fills an array can abort V8 within a second, so the default is short.
  const { count = 500, seed = 1, timeoutMs = 250 } = options;
  const random = seededRandom(seed);
  const graphs = [...TRAPS, ...Array.from({ length: count }, () => randomGraph(random))];
  const exam = new Exam(engine, timeoutMs);
  const larger = Array.from({ length: Math.ceil(count / 3) }, (_, i) =>
    (i % 2 === 0 ? bushyTree : layeredGraph)(random),
  );
  exam.sit(graphs, larger);
  const findings = errorsFirst(exam.findings);
  const ok = findings.every(({ severity }) => severity !== 'error');
  const { guarantee } = engine;
  return { ok, exhaustive: false, guarantee, graphs: exam.graphs, findings, skipped: exam.skipped };
}

/** Far more than trying every path of a seven-node graph takes, in every pass of IDA*. */
const MOST_EXPANSIONS = 100_000;
/** Each hang takes its whole time limit, so only a few are waited for. */
const MOST_HANGS = 3;
const MOST_HANGS_WHILE_SHRINKING = 8;
const MOST_SHRUNK = 8;
const CHAIN_LENGTH = 100_000;
const GRID_SIDE = 10;

class Exam {
  readonly findings: EngineFinding[] = [];
  readonly skipped: string[] = [];
  graphs = 0;

  constructor(
    private readonly engine: Candidate,
    private readonly ms: number,
  ) {}

  /** Each stage assumes that the engine has passed those before, so that one fault shows once. */
  sit(graphs: readonly TestGraph[], larger: readonly TestGraph[]): void {
    const stages = [
      () => this.solveTwice(),
      () => this.solveAll(graphs, 'names'),
      () => this.solveAll(graphs.slice(0, 100), 'numbers'),
      () => this.solveAll(larger, 'names', { mayBeSlow: true }),
      () => this.solveOverestimated(),
      () => this.solveChain(),
      () => {
        this.tryArrays();
        this.tryBadCosts();
        this.tryTies();
      },
    ];
    for (const stage of stages) if (this.findings.length === 0) stage();
  }

  private runOnce(graph: TestGraph, encoding: Encoding) {
    return runOn(graph, this.engine, { encoding, maxNodes: MOST_EXPANSIONS, ms: this.ms });
  }

  /** A busy machine can delay a sound engine once, so only a second hang counts. */
  private run(graph: TestGraph, encoding: Encoding = 'names') {
    const run = this.runOnce(graph, encoding);
    const isInDoubt = run.fault?.kind === 'hangs' && run.expanded <= MOST_EXPANSIONS;
    return isInDoubt ? this.runOnce(graph, encoding) : run;
  }

  private judge(graph: TestGraph, encoding?: Encoding): Fault | undefined {
    return faultOf(this.run(graph, encoding), graph, this.engine.guarantee);
  }

  private report(
    kind: EngineFinding['kind'],
    message: string,
    graph: TestGraph | string,
    count = 1,
  ) {
    const lines = typeof graph === 'string' ? [graph] : linesOf(graph);
    const isWarning = ['accepts-bad-cost', 'compares-by-reference', 'slow-ties'].includes(kind);
    const severity = isWarning ? 'warning' : 'error';
    const [state, drawing] = [lines.join('; '), lines.join('\n')];
    this.findings.push({ kind, severity, count, state, message, drawing });
  }

  private solveTwice(): void {
    const graph = graphOf('S>A A>G');
    if (this.judge(graph)) return;
    const fault = this.judge(graph);
    if (fault === undefined) return;
    this.graphs++;
    const advice = 'Keep nothing from one search to the next.';
    this.report(
      'nondeterministic',
      `It was right once, then wrong. ${fault.message} ${advice}`,
      graph,
    );
  }

  private solveAll(
    graphs: readonly TestGraph[],
    encoding: Encoding,
    { mayBeSlow = false } = {},
  ): void {
    const failures = new Map<FaultKind, { graph: TestGraph; fault: Fault }[]>();
    for (const [done, graph] of graphs.entries()) {
      if (failures.get('hangs')?.length === MOST_HANGS) {
        this.skipped.push(
          `${counted(graphs.length - done, 'more graph')}, since it had hung on ${MOST_HANGS}`,
        );
        break;
      }
      this.graphs++;
      const fault = this.judge(graph, encoding);
      if (fault === undefined) continue;
      if (!failures.has(fault.kind)) failures.set(fault.kind, []);
      failures.get(fault.kind)!.push({ graph, fault });
    }
    // On a larger graph, an engine that tries every path can be sound and still run out of time.
    if (mayBeSlow && failures.has('hangs')) {
      this.skipped.push(`larger graphs on which it was too slow: ${failures.get('hangs')!.length}`);
      failures.delete('hangs');
    }
    for (const [kind, cases] of failures) {
      const [{ graph, fault }] = bySize(
        bySize(cases)
          .slice(0, kind === 'hangs' ? 1 : MOST_SHRUNK)
          .map((failure) => this.shrunk(failure.graph, failure.fault, encoding)),
      );
      const note =
        encoding === 'numbers' ? ' This happens when states and moves are numbers from 0.' : '';
      this.report(kind, fault.message + note, graph, cases.length);
    }
  }

  private shrunk(failing: TestGraph, fault: Fault, encoding: Encoding) {
    let hangs = 0;
    const graph = shrink(failing, (simpler) => {
      if (hangs === MOST_HANGS_WHILE_SHRINKING) return false;
      const found = faultOf(this.runOnce(simpler, encoding), simpler, this.engine.guarantee);
      if (found?.kind === 'hangs') hangs++;
      if (found?.kind === fault.kind) fault = found;
      return found === fault;
    });
    return { graph, fault };
  }

  private solveOverestimated(): void {
    this.graphs++;
    const fault = faultOf(this.run(OVERESTIMATED), OVERESTIMATED, 'none');
    if (fault) this.report(fault.kind, fault.message, OVERESTIMATED);
  }

  private solveChain(): void {
    this.graphs++;
    const graph = chain(CHAIN_LENGTH);
    const name = `a chain of ${count(CHAIN_LENGTH)} moves, with exact estimates`;
    const conditions = { encoding: 'names', maxNodes: 10 * CHAIN_LENGTH, ms: 8 * this.ms } as const;
    const fault = faultOf(runOn(graph, this.engine, conditions), graph, this.engine.guarantee);
    // Time that grows with the square of the depth is slow, but it is not wrong.
    if (fault?.kind === 'hangs') this.skipped.push(`${name}. ${fault.message.slice(0, -1)}`);
    else if (fault) this.report(fault.kind, fault.message, name);
  }

  private tryArrays(): void {
    this.graphs++;
    const graph = graphOf('S>A S>B A>C B>C C>S C>D D>E E>G');
    const [byName, byArray] = [this.run(graph), this.run(graph, 'arrays')];
    const fault = faultOf(byArray, graph, this.engine.guarantee);
    if (!fault && byArray.expanded <= byName.expanded) return;
    const effect =
      fault?.message ?? `It expands ${byArray.expanded} states, not ${byName.expanded}.`;
    this.report(
      'compares-by-reference',
      `Here each state is a new array, as on a board. ${effect} ` +
        'Compare states by problem.key?.(state) ?? JSON.stringify(state).',
      graph,
    );
  }

  private tryBadCosts(): void {
    if (this.engine.guarantee !== 'least-cost') return;
    this.graphs += BAD_COSTS.length;
    const accepted = BAD_COSTS.filter((graph) => this.run(graph).fault?.kind !== 'throws');
    if (accepted.length === 0) return;
    const message =
      `It raises no error for a move that costs ${accepted[0].edges[0].cost}. ` +
      'Throw one that names the state and the move.';
    this.report('accepts-bad-cost', message, accepted[0], accepted.length);
  }

  private tryTies(): void {
    if (this.engine.guarantee !== 'least-cost') return;
    this.graphs++;
    const graph = openGrid(GRID_SIDE);
    const { distinct, usedHeuristic, needsConsistency } = this.run(graph);
    const enough = 2 * (GRID_SIDE - 1);
    // An engine that needs consistency also searches backward, where this grid gives it no estimates.
    if (!usedHeuristic || needsConsistency || distinct <= 2 * enough) return;
    this.report(
      'slow-ties',
      `It expands ${distinct} states where ${enough} will do. Among equal f, take the highest g.`,
      `an empty ${GRID_SIDE}x${GRID_SIDE} grid, corner to corner, with exact estimates`,
    );
  }
}

function bySize<T extends { graph: TestGraph }>(cases: T[]): T[] {
  return cases.toSorted((a, b) => sizeOf(a.graph) - sizeOf(b.graph));
}
