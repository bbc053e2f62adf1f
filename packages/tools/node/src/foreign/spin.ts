// Waking a thread takes longer than a quick answer does, so a thread looks for a while before it
// sleeps. That doubles the speed of the benchmark `python-search`.

/** About half a millisecond. */
let mostLooks = 100_000;

export function spinWhileEqual(cell: Int32Array, value: number): void {
  for (let looks = mostLooks; looks > 0 && Atomics.load(cell, 0) === value; looks--);
}

/** For when no core is free, so that spinning only holds the answer up. See `python-grade-100`. */
export function stopSpinning(): void {
  mostLooks = 0;
}
