import { useLayoutEffect, useState } from 'preact/hooks';
import type { RunSetup } from '../view/setup.js';
import { WorkerClient, type Report } from './worker-client.js';

/** A worker that follows a setup, and starts afresh whenever that or `attempt` changes. */
export function useWorkerClient(
  task: 'open' | 'check',
  setup: RunSetup | undefined,
  attempt: number,
): WorkerClient {
  const [, redraw] = useState<Report>();
  const [client] = useState(() => new WorkerClient(task, redraw));
  useLayoutEffect(() => client.begin(setup), [JSON.stringify(setup), attempt]);
  return client;
}
