// Upper bounds for a stabiliser chain. A chain that meets them is complete without the costly proof,
// and nearly every large puzzle meets them: all is possible but for parities and sums of twists.
import { orbitsOf, pieceOf, twistOf, type Position } from '../position.js';

/**
 * For each cell of `base`: the most different things that the generators can put there, while they
 * leave the cells before it as they are.
 */
export function mostContents(
  generators: readonly Position[],
  base: readonly number[],
  orientations: readonly number[],
): number[] {
  const orbits = orbitsOf(generators, base.length);
  // The parities of the members that leave the cells so far alone are sums of these.
  let parities = generators.map((generator) => oddOrbitsOf(generator, orbits));

  /** The last two cells of an orbit can swap only if some member is odd there. */
  function canSwapIn(orbit: number): boolean {
    const isOdd = (parity: bigint) => (parity >> BigInt(orbit)) & 1n;
    const odd = parities.find(isOdd);
    if (odd === undefined) return false;
    parities = parities.map((parity) => (isOdd(parity) ? parity ^ odd : parity));
    return true;
  }

  /** The last cell's twist is the sum of its orbit's twists, to which each generator adds its own. */
  function lastTwistsIn(orbit: number): number {
    const sumOf = (effect: Position) =>
      effect.reduce((sum, held, cell) => (orbits[cell] === orbit ? sum + twistOf(held) : sum), 0);
    return orientations[orbit] / generators.map(sumOf).reduce(gcd, orientations[orbit]);
  }

  return base.map((cell, depth) => {
    const orbit = orbits[cell];
    const left = base.slice(depth).filter((other) => orbits[other] === orbit).length;
    if (left === 1) return lastTwistsIn(orbit);
    return orientations[cell] * (left === 2 && !canSwapIn(orbit) ? 1 : left);
  });
}

/** A bit for each orbit that the effect rearranges by an odd number of swaps. */
function oddOrbitsOf(effect: Position, orbits: readonly number[]): bigint {
  const sources = effect.map(pieceOf);
  let odd = 0n;
  for (let cell = 0; cell < sources.length; cell++) {
    for (let source; (source = sources[cell]) !== cell;) {
      [sources[cell], sources[source]] = [sources[source], source];
      odd ^= 1n << BigInt(orbits[cell]);
    }
  }
  return odd;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
