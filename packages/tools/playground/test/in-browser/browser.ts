import axe from 'axe-core';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../../../test-support/find-browser.js';
import { dragBetweenCells } from '../drag.js';
import { serve } from '../serve.js';

const executablePath = findBrowser();
const ABSENT = 'no Chromium or Chrome was found; install one, or set CHROME_PATH';
/** This only catches a hang. */
const PATIENCE_MS = 120_000;

let browser: Browser | undefined;
let server: Awaited<ReturnType<typeof serve>> | undefined;

beforeAll(async () => {
  if (executablePath) {
    server = await serve();
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  } else if (process.env.STATESPACE_REQUIRE_BROWSER) throw new Error(ABSENT);
  else process.stderr.write(`The playground's browser tests are skipped: ${ABSENT}.\n`);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** The page, with the things that a reader does on it. */
export class Reader {
  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  async open(fields = ''): Promise<void> {
    await this.page.goto(this.address + (fields && `#v=2&${fields}`));
  }

  /** Opens the page that another `statespace playground` serves. */
  async openServed(args: string[]): Promise<void> {
    const { address, close } = await serve(args);
    onTestFinished(close);
    await this.page.goto(address);
  }

  readonly patiently = { timeout: PATIENCE_MS };

  /** Presses on one cell of a grid of this size, and lets go on another. */
  async dragOnGrid(size: number[], from: number[], to: number[]): Promise<void> {
    await this.settled();
    const box = (await this.page.locator('.ground').boundingBox())!;
    await dragBetweenCells(this.page.mouse, box, size, from, to);
  }

  press = (name: string | RegExp) =>
    this.page.getByRole('button', { name, exact: true }).first().click();
  field = (label: string) => this.page.getByLabel(label, { exact: true });
  choose = (label: string, choice: string) => this.field(label).selectOption({ label: choice });
  textOf = (selector: string) => this.page.locator(selector).allInnerTexts();

  /** Waits until the page says this. */
  sees = (text: string | RegExp) =>
    this.page.getByText(text).filter({ visible: true }).first().waitFor();

  async settled(): Promise<void> {
    await this.page.locator('button:disabled', { hasText: 'Stop' }).waitFor();
  }

  async run(code: string): Promise<void> {
    await this.field('Your code').fill(code);
    await this.press('Run');
  }

  async violations(): Promise<string[]> {
    await this.settled();
    await this.page.evaluate(`window.axe || (() => { ${axe.source} })(); 0`);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}

/** A page with storage of its own, and the console errors and requests to other hosts that it makes. */
async function newVisit(options?: BrowserContextOptions) {
  const context = await browser!.newContext({
    viewport: { width: 1440, height: 860 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) =>
      /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
  );
  return { context, faults, reader: new Reader(await context.newPage(), server!.address) };
}

type Body = (reader: Reader) => Promise<void>;

/** A test in a fresh page. It fails on a console error, or on a request to any other host. */
export function pageTest(name: string, body: Body, options?: BrowserContextOptions) {
  test(name, async ({ skip, onTestFinished }) => {
    if (!browser) return skip(ABSENT);
    const { context, faults, reader } = await newVisit(options);
    onTestFinished(() => context.close());
    await body(reader);
    expect(faults).toEqual([]);
  });
}

let sharedVisit: ReturnType<typeof newVisit> | undefined;

/** The same in a page that is loaded once, for a test that opens a link and relies on nothing stored. */
export function sharedPageTest(name: string, body: Body) {
  test(name, async ({ skip }) => {
    if (!browser) return skip(ABSENT);
    const { faults, reader } = await (sharedVisit ??= newVisit());
    await body(reader);
    expect(faults.splice(0)).toEqual([]);
  });
}
