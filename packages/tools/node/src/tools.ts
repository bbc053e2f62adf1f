// What the lab and the command line share. It is not part of the public API.
export { failureTo, makeFolder, replaceFile, tryingTo } from './files.js';
export { diskCache, timedCache } from './cache/disk-cache.js';
export { asFlag, describeError, isExplained, usersPlaceIn } from './loading/blame.js';
export {
  loadEngine,
  loadEngineFunction,
  loadHeuristic,
  loadPuzzle,
  loadSolver,
} from './loading/load.js';
export { interruptibly } from './interruptibly.js';
export { answerOf, wasAborted, type InstanceAnswer, type SolutionNotice } from './batch/answer.js';
export {
  allOf,
  gathered,
  readInstances,
  listInstances,
  type NumberedInstance,
  type InstanceList,
} from './batch/read-instances.js';
export type { Answered } from './batch/batch.js';
export { solveBatch } from './batch/solve-batch.js';
export { divert, forbidExit } from './loading/confine.js';
export { bundledCopyOf } from './loading/own-files.js';
export { decodeFile } from './decode-file.js';
export { importFile } from './loading/import-file.js';
export { loadedFiles } from './loading/loaded-files.js';
export { cacheFolder } from './cache/cache-folder.js';
export { writeBlocking } from './write-blocking.js';
