import { expect, onTestFinished, test } from 'vitest';
import { statespace } from '../../../test-support/command.js';
import { serve } from './serve.js';

async function served(): Promise<string> {
  const { address, close } = await serve();
  onTestFinished(close);
  return address;
}

test('the command serves the page, and nothing beside it, on loopback', async () => {
  const address = await served();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).text()).toContain('<title>statespace playground</title>');
  for (const path of ['package.json', '..%2fpackage.json', '%']) {
    expect((await fetch(address + path)).status).toBe(404);
  }
});

test('the server goes on after a request for a range that makes no sense', async () => {
  const address = await served();
  for (const range of ['bytes=100-50', 'bytes=99999-', 'bytes=-0', 'bytes=a-b', 'pages=1']) {
    const answer = await fetch(address, { headers: { range } });
    expect([200, 416]).toContain(answer.status);
    await answer.text();
    expect((await fetch(address)).status).toBe(200);
  }
});

test('a port that is taken is reported with the remedy', async () => {
  const { port } = new URL(await served());
  const { status, stderr } = statespace(['playground', '--port', port]);
  expect([status, stderr]).toEqual([
    2,
    `statespace: port ${port} is in use; choose another, or --port 0 for any\n`,
  ]);
});

test('a port that cannot exist is refused', () => {
  const { status, stderr } = statespace(['playground', '--port', '70000']);
  expect(status).toBe(2);
  expect(stderr).toContain('0 to 65535');
});
