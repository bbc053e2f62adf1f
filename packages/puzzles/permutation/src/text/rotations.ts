// Rotations that a puzzle declares as moves. After one, each name means the turn that is now there.
import type { DeclaredRules } from '../compile/rules.js';
import { after, identity, inverse, type Position } from '../position.js';
import type { Dialect } from './dialect.js';
import type { Turn } from './sequence.js';

/**
 * A dialect's `withoutRotations`, for a puzzle with powers. It takes out only the moves that are true
 * rotations, which carry every turn to a turn and some turn to another. A swap named `x` stays.
 */
export function rotationRemover(
  { families, orientations }: DeclaredRules,
  named: readonly string[],
): NonNullable<Dialect['withoutRotations']> {
  const turnsByEffect = new Map<string, Turn>();
  const effects: Position[] = [];
  for (const [name, powers] of families) {
    if (named.includes(name)) continue;
    effects.push(powers[0].effect);
    powers.forEach(({ effect }, place) => {
      turnsByEffect.set(String(effect), { name, amount: place + 1 });
    });
  }
  /** What a turn does to the puzzle as it was first held, if `held` has rotated it since. */
  const seenBefore = (held: Position, effect: Position) =>
    String(after(after(held, effect, orientations), inverse(held, orientations), orientations));
  const rotations = named.filter((name) => {
    const images = effects.map((effect) => seenBefore(families.get(name)![0].effect, effect));
    return (
      images.every((image) => turnsByEffect.has(image)) &&
      images.some((image, place) => image !== String(effects[place]))
    );
  });

  return (turns) => {
    let held: Position | undefined;
    return turns.flatMap(({ name, amount }) => {
      const powers = families.get(name);
      if (powers && rotations.includes(name)) {
        const order = powers.length + 1;
        const power = powers[(((amount % order) + order) % order) - 1];
        held ??= identity(orientations.length);
        if (power) held = after(held, power.effect, orientations);
        return [];
      }
      const turn = powers && held && turnsByEffect.get(seenBefore(held, powers[0].effect));
      return turn ? { name: turn.name, amount: turn.amount * amount } : { name, amount };
    });
  };
}
