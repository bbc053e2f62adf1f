import type { EngineNotes } from '@statespace/teach';
import type { Band, Sample } from './messages.js';
import type { Event, Recorded } from './recorded-tree.js';

const MOST_BANDS = 80;
const MOST_SAMPLES = 240;

/** Counts the states of each layer, or the expansions of each pass. */
export class Bands {
  private readonly forward: Band[] = [];
  private readonly backward: Band[] = [];
  /** The layer of the latest expansion. */
  private active: Band | undefined;

  constructor(private readonly groupsBy: EngineNotes['groupsBy']) {}

  count({ type, side, depth, bound }: Event, node: Recorded): void {
    if (!this.groupsBy) return;
    const bands = side === 'backward' ? this.backward : this.forward;
    if (this.groupsBy === 'layers') {
      const layer = (bands[depth] ??= { level: depth, side, expanded: 0, other: 0 });
      if (type === 'expand') (this.active = layer).expanded++;
      if (type === 'start' || type === 'generate') layer.other++;
    } else if (type === 'expand') {
      if (bands.at(-1)?.level !== bound) bands.push({ level: bound!, expanded: 0, other: 0 });
      if (bands.length > 2 * MOST_BANDS) bands.splice(0, MOST_BANDS);
      const pass = bands.at(-1)!;
      pass.expanded++;
      if (node.repeated) pass.other++;
    }
  }

  /** From the start to the goal, so that the two sides of a search face each other. */
  latest(isMidStep: boolean): Band[] {
    const [forward, backward] = [this.forward, this.backward].map((bands) =>
      bands.slice(-MOST_BANDS).map((band) => {
        const above = this.groupsBy === 'passes' ? undefined : bands[band.level - 1];
        const isFed = band === bands.at(-1) && above !== undefined;
        const isUnfinished =
          isFed && (above.expanded < above.other || (isMidStep && above === this.active));
        return { ...band, isUnfinished };
      }),
    );
    return [...forward, ...backward.reverse()];
  }
}

/** Evenly spaced samples of a search of any length: when there are too many, every other one goes. */
export class Samples {
  private kept: Sample[] = [];
  private stride = 1;

  wants(step: number): boolean {
    return step % this.stride === 0;
  }

  add(sample: Sample): void {
    if (this.kept.push(sample) <= MOST_SAMPLES) return;
    this.stride *= 2;
    this.kept = this.kept.filter(({ step }) => this.wants(step));
  }

  upTo(latest: Sample): Sample[] {
    return [...this.kept.filter(({ step }) => step < latest.step), latest];
  }
}
