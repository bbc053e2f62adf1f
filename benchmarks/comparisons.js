// A comparison has:
//   title        what is measured
//   contestants  by name, a function that sets up untimed and returns the task to time. The task gives
//                { costs, expanded, generated, stored }, and `ms` if it has timed itself.
//   warmups, iterations, rounds   runs in a process before and during timing, and processes for each
//   clock        'processor' to count the time of every thread, the collector's too, not the wall's
//   costs        the published answers, if there are any; contestants must also agree with each other
//   onlyIfNamed  leaves it out of a run that names no comparison, because it is long
//   findings     from the results by name, the lines to print under the table
//
// A matrix has a title, and the members that `harness/matrix.js` describes.
import { againstPeers } from './suites/against-peers.js';
import { againstYardstick } from './suites/against-yardstick.js';
import { anytimeAnswers } from './suites/anytime-answers.js';
import { checking } from './suites/checking.js';
import { declaredPuzzles } from './suites/declared-puzzles.js';
import { everyEngine } from './suites/every-engine.js';
import { commandMatrix } from './matrix/commands.js';
import { engineMatrix } from './matrix/engines.js';
import { grids } from './suites/grids.js';
import { hintCalls } from './suites/hint-calls.js';
import { korfHundred } from './suites/korf-hundred.js';
import { largeTables } from './suites/large-tables.js';
import { marking } from './suites/marking.js';
import { overheads } from './suites/overheads.js';
import { pancakeFlipping } from './suites/pancake-flipping.js';
import { perNode } from './suites/per-node.js';
import { plainStates } from './suites/plain-states.js';
import { python } from './suites/python.js';
import { randomCubes } from './suites/random-cubes.js';
import { roadNetworks } from './suites/road-networks.js';
import { startUp } from './suites/start-up.js';
import { threads } from './suites/threads.js';

export const comparisons = {
  matrix: engineMatrix,
  commands: commandMatrix,
  ...perNode,
  ...pancakeFlipping,
  ...startUp,
  ...everyEngine,
  ...againstYardstick,
  ...threads,
  ...korfHundred,
  ...largeTables,
  ...againstPeers,
  ...plainStates,
  ...declaredPuzzles,
  ...randomCubes,
  ...overheads,
  ...checking,
  ...marking,
  ...python,
  ...roadNetworks,
  ...grids,
  ...anytimeAnswers,
  ...hintCalls,
};
