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

/** Bundles the example game, and wins it by following its hints. */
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
    const status = page.getByRole('status');
    await page.getByRole('button', { name: 'Hint' }).click();
    await status.getByText('6 moves').waitFor();
    assert.equal(page.workers().length, 1);
    for (let left = 6; left > 0; left--) {
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.locator('.hinted').click();
    }
    assert.equal(await status.textContent(), 'Solved!');
  } finally {
    await browser.close();
    await server.close();
  }
}
