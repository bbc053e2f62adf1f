import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { environment, run } from './project.js';

/** Uses the command from `cwd`, as found in `binFolder`. `installed` is the package's own folder. */
export async function checkCommand(cwd, binFolder, installed) {
  const env = environment(binFolder);
  const statespace = (args) => run(`statespace ${args}`, cwd, env);
  const solve = (args) =>
    statespace(`solve ${args} --json`)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  assert.equal(solve('eight-puzzle 867254301')[0].cost, 31);
  // Listing loads every puzzle, and a report every dependency of the lab.
  assert.match(statespace('list'), /graph[^]*grid/);
  statespace('compare eight-puzzle --count 2 --depth 6 --engine bfs,a-star --report report.html');
  assert.match(readFileSync(join(cwd, 'report.html'), 'utf8'), /<svg/);

  statespace('quiz --count 1 --out quiz');
  writeFileSync(join(cwd, 'zero.mjs'), 'export default () => 0;');
  assert.match(
    statespace('grade graph --file quiz/1.txt --as heuristic zero.mjs'),
    /1 of 1 passed/,
  );

  writeFileSync(join(cwd, 'zero.py'), 'def heuristic(state): return 0');
  assert.equal(solve('eight-puzzle 123405786 --heuristic zero.py')[0].cost, 2);

  cpSync(new URL('fixtures/threads.ts', import.meta.url), join(cwd, 'threads.ts'));
  const threads = solve('threads.ts abcdefgh --jobs 2').map(({ moves }) => moves[0]);
  assert.deepEqual([threads.length, threads.at(-1)], [8, 'worker']);

  await checkPlayground(join(installed, 'packages', 'statespace', 'bin.js'), { cwd, env });
}

/** Started without a shell, so that ending the process ends the server. */
async function checkPlayground(command, options) {
  const args = [command, 'playground', '--port', '0'];
  const server = spawn(process.execPath, args, { ...options, timeout: 60_000 });
  const closed = once(server, 'close');
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  try {
    const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
    assert.match(String(address), /^http:\/\/127\.0\.0\.1:/, errors);
    const page = await (await fetch(address)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    const response = await fetch(new URL(script, address));
    assert.match(response.headers.get('content-type'), /javascript/);
    assert.ok((await response.text()).length > 0);
  } finally {
    server.kill();
    await closed;
  }
}
