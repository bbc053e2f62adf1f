import { now } from './host.js';

/** The clock is not free, so of every so many calls only a first spell is timed. */
const enum Calls {
  Round = 512,
  Spell = 64,
}

/** One slow spell proves nothing, as the collector or the compiler may have cut in. */
const MOST_EXCESS = 3;

/** Tells whether some small, frequent piece of work takes more than its share of all the time. */
export class TimeShare {
  private call = 0;
  private spellBegan = NaN;
  private began = NaN;
  private spent = NaN;
  /** The sum of what recent spells took beyond the share. */
  private excess: number;

  constructor(private readonly share: number) {
    this.excess = share;
  }

  begin(): void {
    if (this.call > Calls.Spell) return;
    this.began = now();
    if (this.call > 0) return;
    this.spellBegan = this.began;
    this.spent = 0;
  }

  endsOverShare(): boolean {
    if (this.call < Calls.Spell) this.spent += now() - this.began;
    if (this.call === Calls.Spell) {
      // A browser's clock may not tick at all in a spell.
      const taken = this.spent / (this.began - this.spellBegan) || 0;
      this.excess = Math.max(0, this.excess + taken - this.share);
    }
    this.call = (this.call + 1) % Calls.Round;
    return this.excess > MOST_EXCESS;
  }
}
