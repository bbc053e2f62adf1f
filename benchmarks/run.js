// npm run bench [-- NAME... --rounds N --rows A,B --columns C,D]
//
// Each contestant runs in a fresh process, because V8 stops inlining once several cursor classes have
// been through one engine. The contestants of a comparison take turns, so that noise hits all alike.
import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { comparisons } from './comparisons.js';
import { confirmAnswers } from './harness/answers.js';
import { matrixOf } from './harness/matrix.js';
import { reportOf, summarise } from './harness/report.js';
import { compileYardstick } from './harness/yardstick.js';
import { hasKorfFile } from './workloads/fifteen-puzzles.js';

const CONTESTANT = fileURLToPath(new URL('harness/contestant.js', import.meta.url));

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string' }, rows: { type: 'string' }, columns: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(comparisons, name));
if (unknown || !(Number(values.rounds ?? 1) >= 1)) {
  const flags = '[--rounds N] [--rows A,B] [--columns C,D]';
  console.error(`usage: npm run bench -- ${flags} [${Object.keys(comparisons).join(' ')}]`);
  process.exit(2);
}

const hasYardstick = compileYardstick();
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, ${memory}`);
if (!hasYardstick) console.log('There is no g++ here, so the C++ yardstick is skipped.');
if (!hasKorfFile) console.log("Korf's instances are absent, so seeded ones stand in for them.");

function measure(name, contestant) {
  const output = execFileSync(process.execPath, [CONTESTANT, name, contestant], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, STATESPACE_QUIET: '1' },
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(output);
}

function compare(name, comparison) {
  const runs = new Map(
    Object.keys(comparison.contestants)
      .filter((contestant) => hasYardstick || contestant !== 'yardstick')
      .map((contestant) => [contestant, []]),
  );
  for (let round = 0; round < Number(values.rounds ?? comparison.rounds ?? 3); round++) {
    for (const [contestant, own] of runs) own.push(measure(name, contestant));
  }
  const results = Object.fromEntries([...runs].map(([who, own]) => [who, summarise(own)]));
  confirmAnswers(comparison, results);
  return reportOf(name, comparison, results);
}

const usual = Object.keys(comparisons).filter((name) => !comparisons[name].onlyIfNamed);

for (const name of positionals.length > 0 ? positionals : usual) {
  const comparison = comparisons[name];
  const began = performance.now();
  const report = comparison.cell ? matrixOf(name, comparison, values) : compare(name, comparison);
  console.log(`\n${report}\n(${Math.round((performance.now() - began) / 1000)} s)`);
}
