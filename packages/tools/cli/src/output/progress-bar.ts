import { count, decimals } from '@statespace/text';
import { showStatus } from './status-line.js';

const BAR_WIDTH = 24;

function roughly(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${decimals(seconds / 3600, 1)} h`;
}

/** A bar with the time left, judged by the pace since the first call. */
export function progressBar(noun: string): (done: number, total: number) => void {
  let first: { done: number; at: number } | undefined;
  return (done, total) => {
    const start = (first ??= { done, at: performance.now() });
    showStatus(() => {
      const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
      const left = ((performance.now() - start.at) / (done - start.done)) * (total - done);
      const time = done > start.done ? `, about ${roughly(left)} left` : '';
      return `[${bar}] ${count(done)} of ${count(total)} ${noun}${time}`;
    });
  };
}
