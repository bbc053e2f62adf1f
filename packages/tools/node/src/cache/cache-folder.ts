import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** `STATESPACE_CACHE`, or else where this operating system keeps a user's caches. */
export function cacheFolder(): string {
  const { STATESPACE_CACHE, LOCALAPPDATA, XDG_CACHE_HOME = '' } = process.env;
  if (STATESPACE_CACHE) return STATESPACE_CACHE;
  if (process.platform === 'win32') {
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'statespace', 'Cache');
  }
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'statespace');
  // The XDG specification has a relative path ignored.
  return join(
    isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), '.cache'),
    'statespace',
  );
}
