// The little that the core needs of Node or a browser, found without importing either.

interface NodeProcess {
  readonly execArgv: readonly string[];
  readonly env: Record<string, string | undefined>;
  readonly memoryUsage: { rss(): number };
  constrainedMemory?(): number | undefined;
  getBuiltinModule?<Name extends keyof NodeModules>(name: Name): NodeModules[Name];
}

interface NodeModules {
  'node:fs': { readFileSync(path: string, encoding: 'utf8'): string };
  'node:os': { totalmem(): number };
  'node:worker_threads': {
    resourceLimits: { maxOldGenerationSizeMb?: number };
    getEnvironmentData(key: string): number | undefined;
    setEnvironmentData(key: string, value: number): void;
  };
  'node:v8': {
    getHeapStatistics(): Record<'used_heap_size' | 'external_memory' | 'heap_size_limit', number>;
  };
}

const host = globalThis as unknown as {
  readonly process?: NodeProcess;
  readonly performance: { now(): number };
  setImmediate?(callback: () => void): unknown;
  setTimeout(callback: () => void): unknown;
};

/** Node's `process`, or nothing in a browser. */
export const node = host.process?.getBuiltinModule
  ? (host.process as NodeProcess & Required<Pick<NodeProcess, 'getBuiltinModule'>>)
  : undefined;

const clock = host.performance;

export const now = (): number => clock.now();

/** Lets timers, signals and messages be handled. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resume) => {
    if (host.setImmediate) host.setImmediate(resume);
    else host.setTimeout(resume);
  });
}
