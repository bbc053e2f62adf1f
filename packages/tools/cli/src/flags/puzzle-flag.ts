import { InputError, type PuzzleOption } from '@statespace/core';
import { asFlag } from '@statespace/node/tools';
import { Option, type Command } from 'commander';

const VALUES = { switch: '', file: ' <path>', text: ' <value>' };

/** A puzzle's own option. Its value is kept apart from those of the command's flags. */
export class PuzzleFlag extends Option {
  constructor(name: string, { kind, description }: PuzzleOption) {
    super(asFlag(name) + (VALUES[kind] ?? VALUES.text), description);
    // `noWrap` is a switch like any other, not the denial of a `wrap`.
    this.negate = false;
  }

  override name(): string {
    return `puzzle-${super.name()}`;
  }
}

/** A puzzle's option wins over a flag of the same name, so that no new flag can break a puzzle. */
export function giveWay(command: Command, { long }: PuzzleFlag, source: string): void {
  const options = command.options as Option[];
  const at = options.findIndex((own) => own.long === long);
  if (at < 0) return;
  if (options[at].mandatory) {
    throw new InputError(`${source}: ${long} is the command's own; rename that option`);
  }
  options.splice(at, 1);
}
