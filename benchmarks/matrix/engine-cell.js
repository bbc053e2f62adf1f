// node benchmarks/matrix/engine-cell.js ENGINE FAMILY [MS]
//
// Prints the nanoseconds of processor time for a generated node. Run it by itself to profile a cell.
import { uncachedTables } from 'statespace';
import { families } from './families.js';
import { searches } from './searches.js';

const [search, family, ms = 200] = process.argv.slice(2);
const [engine, options] = searches[search];
const { problems, heuristic } = await families[family]();
if (search === 'anytime') problems[0].prepareFinder?.(uncachedTables);

/** Goes round the instances until the time is up. */
function nanosecondsEach(budgetMs) {
  const [end, before] = [performance.now() + budgetMs, process.cpuUsage()];
  let generated = 0;
  for (let turn = 0, timeoutMs = budgetMs; timeoutMs > 0; timeoutMs = end - performance.now()) {
    const problem = problems[turn++ % problems.length];
    generated += engine(problem, { ...options, heuristic, timeoutMs }).stats.generated;
  }
  const { user, system } = process.cpuUsage(before);
  return (1000 * (user + system)) / generated;
}

// V8 compiles a generator's loop anew for its second search, so one run would not warm it up.
for (let warmup = 0; warmup < 3; warmup++) nanosecondsEach(ms / 4);
console.log(JSON.stringify(nanosecondsEach(Number(ms))));
