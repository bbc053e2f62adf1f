// One thread of a team: it searches subtrees of each pass that is announced.
import '../batch/as-worker.js';
import { workerData, type MessagePort } from 'node:worker_threads';
import { instanceFinder } from '../batch/read-instances.js';
import { loadSolver } from '../loading/load.js';
import { SharedPass, type PassData } from './shared-pass.js';
import { fingerprintOf, type ThreadSetup } from './team.js';

const { threadSetup, port } = workerData as { threadSetup: ThreadSetup; port: MessagePort };
const { setup, text, number, fingerprint, choice, tables } = threadSetup;

const solver = await loadSolver(setup);
for (const [name, table] of tables) solver.tables.set(name, table);
const { problem } = instanceFinder(solver.puzzle, text, setup.options)(number);
const prepared =
  fingerprintOf(problem) === fingerprint ? solver.prepare(problem, choice) : undefined;

port.on('message', (data: PassData) => {
  const pass = new SharedPass(data);
  while (prepared && pass.searchNext(prepared));
});
