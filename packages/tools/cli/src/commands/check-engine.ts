import { checkEngine } from '@statespace/check';
import { InputError } from '@statespace/core';
import { loadEngineFunction } from '@statespace/node/tools';
import { engineReportText, reportJson } from '../output/check-text.js';
import { Exit } from '../output/failure.js';
import { harmless, print } from '../output/print.js';

export interface EngineCheckFlags {
  readonly timeout?: number;
  readonly count?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export async function checkEngineFile(name: string, flags: EngineCheckFlags): Promise<void> {
  const { count, seed, timeout } = flags;
  if (timeout === 0) throw new InputError('give an engine some time, as in --timeout 0.5');
  const { search, guarantee } = await loadEngineFunction(name);
  const { candidateOf } = await import('@statespace/teach/grade');
  const report = silently(() =>
    checkEngine(candidateOf(search, guarantee), {
      count,
      seed,
      timeoutMs: timeout && timeout * 1000,
    }),
  );
  if (!report.ok) process.exitCode = Exit.Unanswered;
  await print(flags.json ? reportJson(report) : harmless(engineReportText(name, report)));
}

/** An engine that logs its steps would bury the report under a thousand runs of them. */
function silently<T>(work: () => T): T {
  const { log, info, debug, warn, error } = console;
  console.log = console.info = console.debug = console.warn = console.error = () => {};
  try {
    return work();
  } finally {
    Object.assign(console, { log, info, debug, warn, error });
  }
}
