// Measures what the cursor gains: node examples/pancakes-race.mjs [ROUNDS]
// Each run has a process of its own, the two take turns, and the best time of each counts.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shuffled } from 'statespace';

const require = createRequire(import.meta.url);
const manifest = require.resolve('statespace/package.json');
const command = join(dirname(manifest), require(manifest).bin.statespace);

const rounds = Number(process.argv[2] ?? 5);
if (!Number.isInteger(rounds) || rounds < 1) throw new RangeError('ROUNDS is 1 or more');

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const sizes = Array.from({ length: 24 }, (_, place) => place + 1);
const stacks = Array.from({ length: 50 }, () => shuffled(sizes, random).join(' '));

function solveAll(file) {
  const path = fileURLToPath(new URL(file, import.meta.url));
  const args = [command, 'solve', path, '--engine', 'ida-star', '--jobs', '1', '--json'];
  const output = execFileSync(process.execPath, args, { input: stacks.join('\n') });
  const total = { flips: 0, generated: 0, ms: 0 };
  for (const line of String(output).trim().split('\n')) {
    const { cost, stats } = JSON.parse(line);
    total.flips += cost;
    total.generated += stats.generated;
    total.ms += stats.ms;
  }
  return total;
}

const best = new Map();
for (let round = 0; round < rounds; round++) {
  for (const file of ['pancakes.ts', 'pancakes-cursor.ts']) {
    const total = solveAll(file);
    if (!best.has(file) || total.ms < best.get(file).ms) best.set(file, total);
  }
}

console.log(`IDA* with the gap heuristic, on ${stacks.length} stacks of ${sizes.length} pancakes`);
for (const [file, { flips, generated, ms }] of best) {
  const work = `${flips} flips, ${generated.toLocaleString('en')} generated`;
  console.log(`${file.padEnd(18)}  ${work}, ${ms.toFixed(0)} ms`);
}
const [plain, cursor] = [...best.values()].map(({ ms }) => ms);
console.log(`The cursor is ${(plain / cursor).toFixed(1)} times as fast.`);
