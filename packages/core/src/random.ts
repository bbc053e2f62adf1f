/** A copy in random order, each order as likely as any other. `random` gives numbers from 0 up to 1. */
export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [copy[last], copy[pick]] = [copy[pick], copy[last]];
  }
  return copy;
}

/** Numbers from 0 up to 1, the same for one 32-bit seed on every machine and in every release. */
export function seededRandom(seed: number): () => number {
  let counter = seed | 0;
  return () => {
    // A counter stepped by the golden ratio, scrambled by MurmurHash3's finaliser.
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
