// Follows each page of the manual in an empty folder, as a new user would. manual/fences.js says
// what is run. The commands are for a POSIX shell, which on Windows comes with Git.
//
//   npm run check-manual -- [--linked] [PAGE...]    --linked uses the checkout, without installing
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './entry-points.js';
import { environment, install, newProject, pack } from './install/project.js';
import { matches, stepsOf } from './manual/fences.js';
import { manualPages } from './manual/pages.js';

const LONGEST_COMMAND_MS = 180_000;

const { values, positionals } = parseArgs({
  options: { linked: { type: 'boolean' } },
  allowPositionals: true,
});
const pages = positionals.length > 0 ? positionals : manualPages();

/** Runs a step, and says what was wrong with it, if anything. */
function faultOf({ file, text, command, status, output }, cwd) {
  if (file) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    return writeFileSync(join(cwd, file), text);
  }
  const env = environment(join(cwd, 'node_modules', '.bin'));
  const options = {
    cwd,
    env,
    encoding: 'utf8',
    input: '',
    timeout: LONGEST_COMMAND_MS,
    maxBuffer: 2 ** 28,
  };
  const ran = spawnSync('bash', ['-e', '-o', 'pipefail', '-c', `exec 2>&1\n${command}`], options);
  const printed = `it printed:\n${ran.stdout?.slice(0, 5000)}`;
  if (ran.error) return `${ran.error.message}; ${printed}`;
  if (ran.status !== status) return `the exit code is ${ran.status}, not ${status}; ${printed}`;
  if (output !== undefined && !matches(output, ran.stdout)) return `expected:\n${output}${printed}`;
}

const installed = newProject('installed');
install(values.linked ? ROOT : pack(), installed, values.linked ? '--ignore-scripts' : '');

pages.forEach((page, number) => {
  const began = performance.now();
  const folder = newProject(`page-${number}`);
  symlinkSync(join(installed, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // As the README says to, so that a page cannot rely on an example that is not shipped.
  cpSync(join(installed, 'node_modules', 'statespace', 'examples'), join(folder, 'examples'), {
    recursive: true,
  });
  const steps = stepsOf(readFileSync(resolve(ROOT, page), 'utf8'));
  let verdict = 'ok  ';
  for (const step of steps) {
    const fault = faultOf(step, folder);
    if (fault === undefined) continue;
    console.error(`\n${page}:${step.line}: ${step.command.trim()}\n${fault}`);
    verdict = 'FAIL';
    process.exitCode = 1;
  }
  const commands = steps.filter((step) => step.command).length;
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`${verdict} ${page} (${commands} commands, ${seconds} s)`);
});
