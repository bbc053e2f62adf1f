// One thread of a team: it searches subtrees of each pass that is announced.
import '../batch/as-worker.js';
import { workerData, type MessagePort } from 'node:worker_threads';
import { instanceFinder } from '../batch/read-instances.js';
import { loadSolver } from '../loading/load.js';
import { SharedPass, type PassData } from './shared-pass.js';
import { likenessOf, type Brief } from './team.js';

const { brief, port } = workerData as { brief: Brief; port: MessagePort };
const { setup, text, number, likeness, choice, tables } = brief;

const solver = await loadSolver(setup);
for (const [name, table] of tables) solver.tables.set(name, table);
const { problem } = instanceFinder(solver.puzzle, text, setup.options)(number);
const plan = likenessOf(problem) === likeness ? solver.prepare(problem, choice) : undefined;

port.on('message', (data: PassData) => {
  const pass = new SharedPass(data);
  while (plan && pass.searchNext(plan));
});
