// Child processes under limits, for the lab and for `grade`. It is not part of the public API.
export { stopSpinning } from '../foreign/spin.js';
export { commandFor, confirmInterpreters, FILE, wordsOf } from './run-command.js';
export { startWatchdog } from './watchdog.js';
export { canWatchMemory } from './memory-watch.js';
export { SupervisedChild, type ChildExit, type ChildLimits } from './supervised-child.js';
