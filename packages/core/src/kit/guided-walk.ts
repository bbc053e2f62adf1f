import { No } from '../none.js';
import type { Context } from './context.js';
import type { Findings, Guide, Guided, Route } from './guide.js';
import type { PathRules } from './path-rules.js';
import type { BareWalk } from './walk.js';

/** A number from a typed array would turn the walk's integer fields to floating point. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

/** The same kind of walk, following its context's {@link Guide}. */
export const withGuide = (Walk: typeof BareWalk): typeof BareWalk =>
  class GuidedWalk extends Walk implements Guided {
    askAt: number = No.Depth;
    private readonly guide: Guide;
    /** The lowest f that was cut off in the subtrees that this pass has adopted. */
    private adoptedBound = Infinity;

    constructor(context: Context, rules: PathRules) {
      super(context, rules);
      this.guide = context.guide!;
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

    /** One node, sure to be cut off, stands in for all that were cut off elsewhere. */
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

    adopt({ expanded, generated, nextBound, maxDepth, leastH }: Findings, maxNodes: number) {
      const { counts } = this;
      if (maxDepth > counts.maxDepth || leastH < this.closestH) return false;
      if (counts.expanded + expanded > maxNodes) return false;
      counts.expanded = unboxed(counts.expanded + expanded);
      counts.generated = unboxed(counts.generated + generated);
      this.adoptedBound = Math.min(this.adoptedBound, nextBound);
      return true;
    }
  };
