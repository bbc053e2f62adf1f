// Two commands that appended to one file would each do the missing runs, and double them. A lock
// must also not outlive `kill -9`, or the same command could not resume at once; lock libraries
// wait for a timeout there, so this one asks whether its owner still lives.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { InputError } from '@statespace/core';

const TOUCH_EVERY_MS = 5_000;
/** For an owner that cannot be asked: it is on another machine, or had this very process id. */
const STALE_AFTER_MS = 60_000;

/** Claims a file, and gives the function that releases it. */
export function lock(file: string): () => void {
  const path = `${file}.lock`;
  if (!create(path)) {
    if (!isHeld(path)) rmSync(path, { force: true });
    if (!create(path)) {
      throw new InputError(
        `another compare is writing to ${file}; wait for it, or give each shard its own --out. ` +
          `If none is running, delete ${path}`,
      );
    }
  }
  const touching = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // Somebody deleted the lock, which is no reason to end the experiment.
    }
  }, TOUCH_EVERY_MS).unref();
  const release = () => {
    clearInterval(touching);
    process.off('exit', release);
    rmSync(path, { force: true });
  };
  process.on('exit', release);
  return release;
}

function create(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid} ${hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function isHeld(path: string): boolean {
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const age = Date.now() - touched;
  if (age > uptime() * 1000 + STALE_AFTER_MS) return false;
  const [pid, host] = readFileSync(path, 'utf8').split(' ');
  const canAsk = host === hostname() && Number(pid) !== process.pid;
  return canAsk ? isAlive(Number(pid)) : age < STALE_AFTER_MS;
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has waited for still answers, as is common in containers.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
