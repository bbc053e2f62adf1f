// What the command line, the lab and the playground share. It is not part of the public API, and
// puzzles may not import it.
export { show } from '../errors.js';
export { replay } from '../space/replay.js';
export { plainCopy } from '../space/spreading.js';
export { decodeText } from './decode-text.js';
export { confirmMoveOrder, moveOrderFrom } from './move-order-text.js';
export { drawState, moveText, nameMove, nameMoves } from './naming.js';
export { unknownName } from './suggest.js';
export { adoptEngine, type OutsideResult, type OutsideSearch } from './outside-engine.js';
export { seededRandom } from '../random.js';
export { Counts } from '../run/counts.js';
export { canSearchBackward, openBothWays } from '../space/backward.js';
export { sameValue } from '../space/by-value.js';
export { Space } from '../space/space.js';
export { StateIndex } from '../space/state-index.js';
export { Sweep } from '../tables/sweep.js';
export { checkEngine, type EngineReport } from '../check/engine/check-engine.js';
export { METHODS, refuseAsync } from '../space/contract.js';
