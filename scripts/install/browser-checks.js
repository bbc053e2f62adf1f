import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { findBrowser } from '../../packages/test-support/find-browser.js';
import { entryPoints, ROOT } from '../entry-points.js';

/** Vite would only warn, and put a stub in the module's place. */
const refuseNode = () => ({
  name: 'refuse-node',
  enforce: 'pre',
  resolveId(specifier, importer) {
    const isForNode = isBuiltin(specifier) || /^@statespace\/(cli|node|lab)/.test(specifier);
    if (isForNode) throw new Error(`${importer} imports ${specifier}, which needs Node`);
  },
});

const settings = (root) => ({
  root,
  configFile: false,
  logLevel: 'error',
  plugins: [refuseNode()],
  worker: { plugins: () => [refuseNode()] },
});

export async function checkFreeOfNode(project) {
  const entry = join(project, 'everything.js');
  const imports = entryPoints
    .filter(({ needsNode }) => !needsNode)
    .map(({ specifier }, at) => `export * as m${at} from '${specifier}';\n`);
  writeFileSync(entry, imports.join(''));
  await build({ ...settings(project), build: { write: false, lib: { entry, formats: ['es'] } } });
}

/** The quickest way to lose the example's first deal. Each pair is a tube and the tube to pour it into. */
const LOSING_POURS = ['27', '48', '34', '13', '18', '21', '51', '25'];

/** Plays into a dead end, takes a pour back, and then wins by following the hints. */
async function playGame(page) {
  const status = page.getByRole('status');
  const click = (name) => page.getByRole('button', { name }).click();
  async function askForHint() {
    await click('Hint');
    await status.filter({ hasNotText: 'Thinking' }).waitFor();
    return status.textContent();
  }

  assert.match(await askForHint(), /pours to go/);
  assert.equal(page.workers().length, 1);
  for (const tube of LOSING_POURS.join('')) await click(`Tube ${tube}:`);
  assert.match(await askForHint(), /no way to win/);
  await click('Undo');
  for (let promised = Infinity; promised > 1;) {
    const [from, to, left] = (await askForHint()).match(/\d+/g).map(Number);
    assert.ok(left < promised, `${left} pours to go, after ${promised}`);
    promised = left;
    await click(`Tube ${from}:`);
    await click(`Tube ${to}:`);
  }
  assert.equal(await status.textContent(), 'Solved!');
}

/** Bundles the example game, and plays it. */
export async function checkGame(project) {
  const root = join(project, 'game-hints');
  cpSync(join(ROOT, 'examples', 'game-hints'), root, { recursive: true });
  await build(settings(root));

  const executablePath = findBrowser();
  if (executablePath === undefined) {
    assert.ok(!process.env.STATESPACE_REQUIRE_BROWSER, 'there is no Chromium or Chrome');
    return console.log('  bundled but not played: there is no Chromium or Chrome');
  }
  const server = await preview({ ...settings(root), preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await playGame(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
