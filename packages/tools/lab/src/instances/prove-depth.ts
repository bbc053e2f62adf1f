import { bfs, bidirectionalBfs, type SearchResult, type TableCache } from '@statespace/core';
import { canSearchBackward } from '@statespace/core/internal';
import { loadSolver } from '@statespace/node/tools';
import type { AnyProblem, Solver } from '@statespace/solver';
import { refusal } from '@statespace/text/advice';
import type { Maker } from './maker.js';

/** A blind search of this many expansions takes about a second at worst. */
const MOST_BLIND_NODES = 20_000;

/**
 * Finds the fewest moves that solve instances. A puzzle's `recommend` is its promise of an optimal
 * choice. Without one, its heuristics may be what the instances are to test, so the default one is
 * trusted only once a blind search has proved too slow.
 */
export class Prover {
  /** The heuristic that was trusted without a promise, if one was. */
  trusted: string | undefined;
  /** A sample that has grown is drawn again at each of its earlier counts. */
  private readonly proved = new Map<string, number>();

  static async of(maker: Maker, cache?: TableCache): Promise<Prover> {
    const setup = { puzzle: maker.source, options: maker.options };
    return new Prover(maker, await loadSolver(setup, { cache, poll: maker.reportAlive }));
  }

  private constructor(
    private readonly maker: Maker,
    private readonly solver: Solver,
  ) {}

  /** `Infinity` if there is no solution. */
  depthOf(text: string): number {
    if (!this.proved.has(text)) this.proved.set(text, this.prove(text));
    return this.proved.get(text)!;
  }

  private prove(text: string): number {
    const result = this.search(this.maker.parse(text));
    if (result.status === 'solved') return result.moves.length;
    if (result.status === 'unsolvable') return Infinity;
    throw refusal(`the search that proves the depth of "${text}" ran out of memory`, {
      option: 'depth',
      note: 'with fewer moves',
    });
  }

  private search(problem: AnyProblem): SearchResult<unknown, unknown> {
    // Where moves have costs, that is what heuristics estimate.
    if (problem.cost !== undefined) return this.blindly(problem);
    const choice = this.solver.choose(problem);
    const informed = () => this.solver.prepare(problem, choice).run();
    if (choice.warning !== undefined) return this.blindly(problem);
    if (this.maker.puzzle.recommend) return informed();
    if (choice.heuristic === 'zero') return this.blindly(problem);
    if (this.trusted === undefined) {
      const result = this.blindly(problem, MOST_BLIND_NODES);
      if (result.status !== 'stopped') return result;
    }
    this.trusted = choice.heuristic;
    return informed();
  }

  private blindly(problem: AnyProblem, maxNodes?: number): SearchResult<unknown, unknown> {
    const engine = canSearchBackward(problem) ? bidirectionalBfs : bfs;
    return engine(problem, { maxNodes, signal: this.maker.progressSignal });
  }
}
