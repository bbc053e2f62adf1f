import type { PuzzleOption } from '@statespace/core';
import { asFlag } from '@statespace/node/tools';
import { Option } from 'commander';

const VALUES = { switch: '', file: ' <path>', text: ' <value>' };

/** A puzzle's own option. Its value is kept apart from those of the command's flags. */
export class PuzzleFlag extends Option {
  constructor(name: string, { kind, description }: PuzzleOption) {
    super(asFlag(name) + (VALUES[kind] ?? VALUES.text), description);
    // `noWrap` is a switch like any other, not the negation of an option `wrap`.
    this.negate = false;
  }

  override name(): string {
    return `puzzle-${super.name()}`;
  }
}
