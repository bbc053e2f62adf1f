import { useLayoutEffect, useState } from 'preact/hooks';
import type { Setup } from '../view/setup.js';
import { Lane, type Report } from './lane.js';

/** A worker that follows a setup, and starts afresh whenever that or `attempt` changes. */
export function useLane(task: 'open' | 'check', setup: Setup | undefined, attempt: number): Lane {
  const [, redraw] = useState<Report>();
  const [lane] = useState(() => new Lane(task, redraw));
  useLayoutEffect(() => lane.begin(setup), [JSON.stringify(setup), attempt]);
  return lane;
}
