import { spawn, type ChildProcess } from 'node:child_process';

/**
 * Makes sure that a `detached` child and its group end when this thread does, even if our process is
 * killed outright while the child is in an endless loop. A shell waits on a pipe from us, which the
 * system closes however we end. Windows needs none: there, Node puts children in a job that ends
 * with their parent.
 */
export function endWithThisThread(child: ChildProcess): void {
  if (process.platform === 'win32' || child.pid === undefined) return;
  const guardian = spawn('/bin/sh', ['-c', 'read _; kill -s KILL -- "-$0"', String(child.pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Once the child has gone, its number may be given to another process.
  child.on('exit', () => guardian.kill('SIGKILL'));
}
