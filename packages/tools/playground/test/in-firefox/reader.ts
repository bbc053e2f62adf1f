// Playwright drives only its own build of Firefox. Puppeteer drives an ordinary one, by WebDriver BiDi.
import { launch, type Page } from 'puppeteer-core';
import { dragBetweenCells } from '../drag.js';

/** This only catches a hang. */
const PATIENCE_MS = 120_000;

/** Puppeteer turns off updates, health reports and safe browsing. These turn off the rest. */
const OFFLINE = {
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.usage.uploadEnabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // With no proxy and no look-up of names, a service that has no switch cannot call home either.
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.dns.disabled': true,
};

const savingTo = (folder: string) => ({
  'browser.download.folderList': 2,
  'browser.download.dir': folder,
  'browser.download.alwaysOpenPanel': false,
  // Otherwise a saved SVG opens in a tab of its own, in front of the page.
  'browser.download.viewableInternally.enabledTypes': '',
});

/** `folder` is its home, and where it saves files. */
export const launchFirefox = (executablePath: string, folder: string) =>
  launch({
    browser: 'firefox',
    executablePath,
    // As root it refuses to start in another user's home, and GitHub's containers give it one.
    env: { ...process.env, HOME: folder },
    timeout: PATIENCE_MS,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { ...OFFLINE, ...savingTo(folder) },
  });

/** The page, with the things that a reader does on it. */
export class Reader {
  /** The uncaught errors and the console's errors. */
  readonly faults: string[] = [];
  readonly patiently = { timeout: PATIENCE_MS };

  constructor(
    readonly page: Page,
    readonly address: string,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
  }

  open = (fields: string) => this.page.goto(`${this.address}#v=2&${fields}`);

  press = (name: string) =>
    this.page
      .locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`)
      .click();

  /** Waits until the page says this. */
  sees = (text: string) =>
    this.page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);

  settled = () => this.page.waitForSelector('button:disabled::-p-text(Stop)');

  /** Presses a key with Ctrl, or on a Mac with Command. */
  async shortcut(key: 'a' | 'v'): Promise<void> {
    const { keyboard } = this.page;
    const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
    await keyboard.down(modifier);
    await keyboard.press(key);
    await keyboard.up(modifier);
  }

  async run(code: string): Promise<void> {
    await this.page.locator('.cm-content').click();
    await this.shortcut('a');
    // All at once, since typing key by key takes seconds.
    await this.page.evaluate((code) => document.execCommand('insertText', false, code), code);
    await this.press('Run');
  }

  /** Presses on one cell of a grid of this size, and lets go on another. */
  async dragOnGrid(size: number[], from: number[], to: number[]): Promise<void> {
    await this.settled();
    const box = (await (await this.page.$('.ground'))!.boundingBox())!;
    await dragBetweenCells(this.page.mouse, box, size, from, to);
  }
}
