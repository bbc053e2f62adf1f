import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { WorkerClient } from './worker-client.js';
import { useLatest } from '../use-latest.js';
import type { View } from '../view/view.js';

/** In steps a second. At 0 the page goes through each step's events one by one. */
export const SPEEDS = [0, 1, 3, 10, 30, 100, 1000, 20_000];
const LINE_MS = 1400;
const SHORTEST_TICK_MS = 50;

export type Playback = ReturnType<typeof usePlayback>;

/** Moves the step that the clients show: by hand, or by the clock. */
export function usePlayback(clients: WorkerClient[], view: View, moveTo: (step: number) => void) {
  const { step: target, isPredicting } = view;
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(3);
  /** The event of a step that the reader has walked to, line by line. */
  const [line, setLine] = useState<{ step: number; eventIndex: number }>();

  const reports = clients.map(({ report }) => report);
  const frames = reports.flatMap(({ shown }) => (shown ? [shown.frame] : []));
  const reached = Math.max(0, ...frames.map(({ step }) => step));
  const isMeasured = reports.every(({ length }) => length !== undefined);
  const length = isMeasured ? Math.max(...reports.map((report) => report.length!)) : undefined;
  const isBusy = reports.some((report) => report.isBusy);
  const step = target === Infinity ? reached : Math.min(target, length ?? target);
  const isRunnable = reports.every(
    (report) => !report.failure && (report.shown || report.isBusy || report.isStopped),
  );
  const hasEnded = frames.length === clients.length && frames.every(({ ending }) => ending);
  /** Whether there is pseudocode to go through line by line. */
  const hasLines = clients.length === 1 && !isPredicting && !reports[0].shown?.scene.isUnobserved;
  const eventIndex = line?.step === target && hasLines ? line.eventIndex : undefined;
  useLayoutEffect(() => {
    for (const client of clients)
      client.seek({ step: target, eventIndex: isPredicting ? 'ask' : eventIndex });
  });

  function go(to: number) {
    setLine(undefined);
    moveTo(to > (length ?? to) ? Infinity : Math.max(0, to));
  }

  function nextLine() {
    if (isBusy) return;
    if (eventIndex !== undefined && frames[0]?.isPartial)
      return setLine({ step, eventIndex: eventIndex + 1 });
    go(step + 1);
    if (!hasEnded) setLine({ step: step + 1, eventIndex: 0 });
  }

  const stride = Math.max(1, Math.ceil((speed * SHORTEST_TICK_MS) / 1000));
  const byLine = speed === 0 && hasLines;
  const interval = byLine ? LINE_MS : (1000 * stride) / (speed || 1);
  const tick = useLatest(() => {
    if (isBusy) return;
    if (!isRunnable || hasEnded) setPlaying(false);
    else if (byLine) nextLine();
    else go(step + stride);
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => tick.current(), interval);
    return () => clearInterval(timer);
  }, [isPlaying, interval]);

  function pause() {
    setPlaying(false);
    setLine(undefined);
  }

  return {
    step,
    reached,
    length,
    hasLines,
    isByLine: eventIndex !== undefined,
    hasEnded,
    isBusy,
    isRunnable,
    isPlaying,
    speed,
    setSpeed,
    pause,
    goTo(to: number) {
      pause();
      go(to);
    },
    nextLine() {
      setPlaying(false);
      nextLine();
    },
    togglePlay() {
      // Seeking the present step wakes a client that was stopped.
      if (!isPlaying && eventIndex === undefined) go(hasEnded ? 0 : step);
      setPlaying(!isPlaying);
    },
  };
}
