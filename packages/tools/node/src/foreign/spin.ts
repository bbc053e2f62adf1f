// Waking a thread takes longer than a quick answer does, so a thread looks for a while before it
// sleeps. That doubles the speed of the benchmark `python-search`.

/** How often to look for an answer, about 0.5 ms, and for the next request, about 0.03 ms. */
export const LOOKS = { forAnswer: 100_000, forRequest: 6_000 };

export function spinWhileEqual(cell: Int32Array, value: number, looks: number): void {
  while (looks-- > 0 && Atomics.load(cell, 0) === value);
}

/** For when no core is free, so that spinning only holds the answer up. See `python-grade-100`. */
export function stopSpinning(): void {
  LOOKS.forAnswer = LOOKS.forRequest = 0;
}
