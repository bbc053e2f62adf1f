import { Script, createContext, type Context } from 'node:vm';

let context: Context | undefined;
const call = new Script('work()');

/**
 * Runs synchronous work that Ctrl-C or a time limit can break off even inside an endless loop, where
 * a signal handler or a timer would never get its turn. Each call starts a thread, so it suits work
 * that takes milliseconds. Returns why the work was broken off, if it was.
 */
export function interruptibly(
  work: () => void,
  { onCtrlC = false, afterMs }: { onCtrlC?: boolean; afterMs?: number },
): 'aborted' | 'time' | undefined {
  context ??= createContext();
  context.work = work;
  const timeout = afterMs === undefined ? undefined : Math.min(Math.ceil(afterMs), 2 ** 31 - 1);
  try {
    call.runInContext(context, { breakOnSigint: onCtrlC, timeout, displayErrors: false });
    return undefined;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return 'aborted';
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'time';
    throw error;
  }
}
