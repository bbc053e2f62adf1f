// Two commands that appended to one file would each do the missing runs, and double them. A lock
// must also not outlive `kill -9`, or the same command could not resume at once; lock libraries
// wait for a timeout there, so this one asks whether its owner still lives.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import type { InputError } from '@statespace/core';
import { refusal } from '@statespace/text/advice';

const TOUCH_EVERY_MS = 5_000;
/** For an owner that cannot be asked: it is on another machine, or had this very process id. */
const STALE_AFTER_MS = 60_000;

export const anotherWriter = (name: string, more = ''): InputError =>
  refusal(`another compare is writing to ${name}${more}`, {
    option: 'out',
    note: 'with a file for each, or wait for it',
  });

/** Claims the file at a real path, which the user knows by `name`. It gives the way to release it. */
export function lock(file: string, name: string): () => void {
  const path = `${file}.lock`;
  if (!create(path)) {
    if (!isHeld(path, name)) rmSync(path, { force: true });
    if (!create(path)) throw anotherWriter(name, ` (if none is, delete ${path})`);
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

function isHeld(path: string, name: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) return false;
  const owner = found.isFile() ? readFileSync(path, 'utf8') : undefined;
  if (owner === undefined || !/^(\d+ \S*)?$/.test(owner)) {
    throw refusal(`${path} is no lock of ours, so ${name} cannot be locked`, {
      option: 'out',
      note: 'with another name',
    });
  }
  const age = Date.now() - found.mtimeMs;
  if (age > uptime() * 1000 + STALE_AFTER_MS) return false;
  const [pid, host] = owner.split(' ');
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
