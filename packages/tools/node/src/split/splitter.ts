// One IDA* on several threads. This thread runs the whole search as it would alone, but skips the
// subtrees that other threads have already searched, and adds their counts to its own. A subtree that
// could change the result (it holds a goal, a limit or a fault) it searches again itself. So the moves
// and the counts are the same as on one thread.
import type { Guide, Guided } from '@statespace/core/internal';
import type { PreparedSearch, Setup } from '@statespace/solver';
import { cutPass } from './parts.js';
import { SharedPass } from './shared-pass.js';
import type { Team } from './team.js';

/** A search that ends sooner starts no thread. One takes several times as long to be ready. */
const ALONE_FOR_MS = 50;
/** A shorter pass is not worth cutting up. */
const SHORTEST_PASS_MS = 5;
const SUBTREES_PER_MS = 2;
const [FEWEST_SUBTREES_PER_THREAD, MOST_SUBTREES] = [8, 8192];
/** A pass that outlasts the time for which it was cut this many times over is cut again, finer. */
const OUTGROWN = 16;
const SHARE_FOR_CUTTING = 1 / 8;
const WAIT_MS = 5;

export class Splitter implements Guide {
  private readonly deadline: number;
  private readonly began = performance.now();
  private walk: Guided | undefined;
  private bound = 0;
  private passBegan = this.began;
  private cutForMs = 0;
  private depth = 1;
  private pass: SharedPass | undefined;
  private isAnnounced = false;
  private indexes = new Map<string, number>();

  constructor(
    private readonly prepared: PreparedSearch,
    private readonly limits: NonNullable<Setup['limits']>,
    private readonly team: Team,
    private readonly onWait: () => void,
  ) {
    this.deadline = this.began + (limits.timeoutMs ?? Infinity);
  }

  /** Call it every few milliseconds of the search. */
  poll(): void {
    const now = performance.now();
    if (this.walk === undefined || now - this.began < ALONE_FOR_MS) return;
    this.team.start();
    this.team.confirmAlive();
    const canBeFiner = this.indexes.size < MOST_SUBTREES;
    if (canBeFiner && now - this.passBegan > OUTGROWN * this.cutForMs)
      this.cut(now - this.passBegan);
  }

  beginPass(walk: Guided, bound: number): void {
    const lastPassMs = performance.now() - this.passBegan;
    this.passBegan += lastPassMs;
    this.walk = walk;
    this.bound = bound;
    this.cut(this.team.hasStarted ? lastPassMs : 0);
  }

  private cut(passMs: number): void {
    this.pass?.close();
    this.indexes = new Map();
    this.cutForMs = 0;
    this.walk!.askAt = -1;
    if (passMs < SHORTEST_PASS_MS) return;
    const fewest = FEWEST_SUBTREES_PER_THREAD * this.team.threads;
    const wanted = Math.min(Math.max(SUBTREES_PER_MS * passMs, fewest), MOST_SUBTREES);
    const { depth, routes } = cutPass(this.prepared, this.bound, {
      depth: this.depth,
      wanted,
      withinMs: passMs * SHARE_FOR_CUTTING,
    });
    this.walk!.askAt = this.depth = depth;
    this.cutForMs = passMs;
    this.indexes = new Map(routes.map((route, index) => [route.join(), index]));
    this.pass = SharedPass.of(this.bound, routes);
    this.isAnnounced = false;
  }

  skips(walk: Guided): boolean {
    const pass = this.pass!;
    const index = this.indexes.get(walk.route().join());
    if (index === undefined) return false;
    if (pass.take(index)) {
      // Only now, so that nobody takes a subtree that this thread has left behind.
      if (!this.isAnnounced) this.team.announce(pass.data);
      this.isAnnounced = true;
      return false;
    }
    while (!pass.isReported(index)) {
      if (this.mustStop()) return false;
      if (!pass.searchNext(this.prepared, this.mustStop)) pass.isReported(index, WAIT_MS);
    }
    const counts = pass.countsOf(index);
    return counts !== undefined && walk.adopt(counts, this.limits.maxNodes ?? Infinity);
  }

  private readonly mustStop = (): boolean => {
    this.team.confirmAlive();
    this.onWait();
    return performance.now() > this.deadline;
  };
}
