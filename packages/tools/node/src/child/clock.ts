const TICK_MS = 100;
/** A tick that comes later than this was held up by Ctrl-Z or a sleeping laptop, not by the child. */
const LONGEST_TICK_MS = 500;

/** Calls `onTime` once this process has been awake for `ms`, unless the returned function is called. */
export function countDown(ms: number, onTime: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (leftMs: number) => {
    const began = performance.now();
    const tick = () => {
      const spentMs = Math.min(performance.now() - began, LONGEST_TICK_MS);
      if (spentMs >= leftMs) onTime();
      else wait(leftMs - spentMs);
    };
    timer = setTimeout(tick, Math.max(0, Math.min(leftMs, TICK_MS)));
  };
  wait(ms);
  return () => clearTimeout(timer);
}
