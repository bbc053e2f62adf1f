import { aligned } from '@statespace/text/columns';
import type { Finding, FindingKind } from './report.js';

/** One state that shows a fault. */
export interface Case<S> {
  readonly state: S;
  readonly message: string;
  /** A second state to draw, and the word or arrow that goes between the two. */
  readonly beside?: readonly [link: string, state: S];
}

interface Tally<S> {
  readonly nodes: Set<number>;
  size: number;
  smallest: Omit<Finding<S>, 'count'>;
}

/** Counts the states that show each fault, and keeps the smallest. */
export class Findings<S> {
  private readonly tallies = new Map<string, Tally<S>>();

  constructor(private readonly draw: (state: S) => string) {}

  /**
   * Notes that a node shows a fault. `describe` is called only for the smallest so far. Nodes are
   * numbered outwards from the start, so a node's number is its size unless another is given.
   */
  note(
    kind: FindingKind,
    node: number,
    describe: () => Case<S>,
    { heuristic, size = node }: { heuristic?: string; size?: number } = {},
  ): void {
    const subject = heuristic === undefined ? kind : `${kind} ${heuristic}`;
    const tally = this.tallies.get(subject);
    const nodes = (tally?.nodes ?? new Set<number>()).add(node);
    if (tally && size >= tally.size) return;

    const { state, message, beside } = describe();
    const drawn = this.draw(state);
    const smallest: Tally<S>['smallest'] = {
      kind,
      severity: kind === 'inconsistent' || kind === 'near-miss' ? 'warning' : 'error',
      state,
      message,
      drawing: beside ? sideBySide(drawn, beside[0], this.draw(beside[1])) : drawn,
      ...(heuristic !== undefined && { heuristic }),
    };
    this.tallies.set(subject, { nodes, size, smallest });
  }

  /** Whether the problem itself, rather than a heuristic, has one of these faults. */
  has(...kinds: FindingKind[]): boolean {
    return this.tallies.size > 0 && kinds.some((kind) => this.tallies.has(kind));
  }

  blames(heuristic: string): boolean {
    return [...this.tallies.values()].some(({ smallest }) => smallest.heuristic === heuristic);
  }

  list(): Finding<S>[] {
    const all = [...this.tallies.values()].map(({ nodes, smallest }) => {
      const { kind, severity, ...rest } = smallest;
      return { kind, severity, count: nodes.size, ...rest };
    });
    return errorsFirst(all);
  }
}

export function errorsFirst<F extends { severity: string }>(findings: F[]): F[] {
  return findings.sort((a, b) => Number(a.severity !== 'error') - Number(b.severity !== 'error'));
}

function sideBySide(left: string, link: string, right: string): string {
  const [lefts, rights] = [left.split('\n'), right.split('\n')];
  const height = Math.max(lefts.length, rights.length);
  const rows = Array.from({ length: height }, (_, row) => [
    lefts[row],
    row === (height - 1) >> 1 ? link : '',
    rights[row],
  ]);
  return aligned(rows)
    .map((row) => row.join('   ').trimEnd())
    .join('\n');
}
