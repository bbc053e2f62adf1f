import { No } from '../none.js';
import type { Context } from './context.js';
import { canBeBare, GuardedWalk } from './guarded-walk.js';
import type { SubtreeCounts, Guide, Guided, Route } from './guide.js';
import { KitSearch } from './kit-search.js';
import { PathRules } from './path-rules.js';
import type { Search } from './path-search.js';
import { BareWalk } from './walk.js';

/** Makes a search that has not begun ask the guide which subtrees other threads have searched. */
export function guideSearch(search: Search<unknown, unknown>, guide: Guide): void {
  if (!(search instanceof KitSearch)) throw new Error('only an engine of the kit can be guided');
  search.makeWalk = (context) => {
    const rules = new PathRules(context);
    return new (canBeBare(context, rules) ? GuidedBare : GuidedGuarded)(context, rules, guide);
  };
}

/** A number from a typed array would turn the walk's integer fields to floating point. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

/** The same kind of walk, following a {@link Guide}. */
const withGuide = (Walk: typeof BareWalk) =>
  class GuidedWalk extends Walk implements Guided {
    askAt: number = No.Depth;
    /** The lowest f that was cut off in the subtrees that this pass has adopted. */
    private adoptedBound = Infinity;

    constructor(
      context: Context,
      rules: PathRules,
      private readonly guide: Guide,
    ) {
      super(context, rules);
      // The engine takes its first bound from here.
      if (this.guide.part) this.f = unboxed(this.guide.part.bound);
    }

    override restart(bound: number): void {
      super.restart(bound);
      this.guide.beginPass(this, bound);
      if (this.guide.part) this.follow(this.guide.part.route);
    }

    /** Ends with the route's last node on offer, nothing else left to try, and nothing counted. */
    private follow(route: Route): void {
      this.counts.expanded = 0 - route.length;
      for (const move of route) {
        this.visit();
        super.expand();
        do if (!super.next()) throw new Error('the route cannot be followed');
        while (this.move !== move);
        this.top.next = No.Move;
      }
      this.counts.generated = 0;
    }

    override expand(): void {
      if (this.top.depth !== this.askAt || !this.guide.skips(this)) super.expand();
    }

    /** Ends the pass with one extra node, whose f tells the engine the lowest that other threads cut off. */
    protected override afterLast(): boolean {
      super.afterLast();
      if (this.adoptedBound === Infinity) return false;
      this.f = unboxed(this.adoptedBound);
      this.adoptedBound = Infinity;
      return true;
    }

    get leastH(): number {
      return this.closestH;
    }

    route(): Route {
      const moves = [];
      for (let frame = this.top.above; frame; frame = frame.above) moves.push(frame.move);
      return moves.reverse();
    }

    adopt({ expanded, generated, nextBound, maxDepth, leastH }: SubtreeCounts, maxNodes: number) {
      const { counts } = this;
      if (maxDepth > counts.maxDepth || leastH < this.closestH) return false;
      if (counts.expanded + expanded > maxNodes) return false;
      counts.expanded = unboxed(counts.expanded + expanded);
      counts.generated = unboxed(counts.generated + generated);
      this.adoptedBound = Math.min(this.adoptedBound, nextBound);
      return true;
    }
  };

const GuidedBare = withGuide(BareWalk);
const GuidedGuarded = withGuide(GuardedWalk);
