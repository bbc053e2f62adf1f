// Imported first by every worker that runs users' code.
import { divert, forbidExit } from '../loading/confine.js';
import { writeBlocking } from '../write-blocking.js';

const STANDARD_ERROR = 2;

forbidExit();
// A worker's own streams wait for its event loop, which a search does not turn.
divert([process.stdout, process.stderr], (chunk) => writeBlocking(STANDARD_ERROR, chunk));
