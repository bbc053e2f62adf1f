import { describe, expect } from 'vitest';
import { pageTest, type Reader } from './browser.js';

const GRAPH = 'start: S\ngoal: G\nS-A:1 S-B:2 A-C:1 B-D:2 C-E:1 D-F:2 E-G:1 F-G:2';
const linkTo = (text: string) => `puzzle=graph&step=1&instance=${encodeURIComponent(text)}`;

const nodeOf = ({ page }: Reader, name: string) =>
  page.locator('.graph g:has(> .node)', { has: page.getByText(name, { exact: true }) });
const placeOf = (reader: Reader, name: string) => nodeOf(reader, name).getAttribute('transform');

async function dragTo(reader: Reader, name: string, to: [number, number]) {
  const { mouse } = reader.page;
  const before = await placeOf(reader, name);
  await nodeOf(reader, name).hover();
  await mouse.down();
  await mouse.move(...to);
  await mouse.up();
  await expect.poll(() => placeOf(reader, name), reader.patiently).not.toBe(before);
}

/** The names of the nodes that are not wholly in sight. */
const outOfSight = ({ page }: Reader) =>
  page.locator('.graph').evaluate((map) => {
    const seen = map.getBoundingClientRect();
    return [...map.querySelectorAll('.node')]
      .filter((node) => {
        const { left, right, top, bottom } = node.querySelector('rect')!.getBoundingClientRect();
        const beyond = [seen.left - left, right - seen.right, seen.top - top, bottom - seen.bottom];
        return Math.max(...beyond) > 2;
      })
      .map((node) => node.querySelector('.name')!.textContent);
  });

describe('a graph’s map', () => {
  pageTest('dragged nodes stay put until Tidy', async (reader) => {
    const text = reader.field('Edges and estimates');
    await reader.open(linkTo(GRAPH));
    const laidOut = await placeOf(reader, 'C');
    const { x, y, width, height } = (await reader.page.locator('.graph').boundingBox())!;
    await dragTo(reader, 'C', [x + width / 2, y + height / 2]);
    const dragged = await placeOf(reader, 'C');
    await reader.press('Tree');
    await reader.press('Map');
    expect(await placeOf(reader, 'C')).toBe(dragged);
    await text.fill(`${GRAPH}\nh(G`);
    await reader.page.getByRole('alert').waitFor();
    await text.fill(`${GRAPH}\nh(G) = 0\nG-New:1`);
    await nodeOf(reader, 'New').waitFor();
    expect(await placeOf(reader, 'C')).toBe(dragged);
    await text.fill(GRAPH);
    await reader.page.reload();
    expect(await placeOf(reader, 'C')).toBe(dragged);
    await reader.press('Tidy');
    await expect.poll(() => placeOf(reader, 'C'), reader.patiently).toBe(laidOut);
  });

  pageTest('the wheel and the buttons share a zoom, and no node is lost', async (reader) => {
    const { keyboard, mouse } = reader.page;
    const lost = () => expect.poll(() => outOfSight(reader), reader.patiently);
    await reader.open(linkTo(GRAPH));
    await nodeOf(reader, 'C').waitFor();
    await reader.press('Zoom in');
    await lost().not.toEqual([]);
    await reader.press('Zoom out');
    await lost().toEqual([]);

    await reader.page.locator('.graph').hover();
    await keyboard.down('Control');
    await mouse.wheel(0, -60);
    await keyboard.up('Control');
    await lost().not.toEqual([]);
    expect(await reader.field('Zoom out').isEnabled()).toBe(true);
    await reader.press('Fit');
    await lost().toEqual([]);

    await dragTo(reader, 'C', [1, 1]);
    expect(await outOfSight(reader)).toEqual([]);
  });

  pageTest('the maps of a race are arranged alike, and no button lies on them', async (reader) => {
    const places = () =>
      nodeOf(reader, 'C').evaluateAll((nodes) => nodes.map((it) => it.getAttribute('transform')));
    const poll = () => expect.poll(places, reader.patiently);
    await reader.open(`${linkTo(GRAPH)}&rival-engine=bfs`);
    await poll().toHaveLength(2);
    const laidOut = await places();
    const map = (await reader.page.locator('.graph').first().boundingBox())!;
    await nodeOf(reader, 'C').first().hover();
    await reader.page.mouse.down();
    await reader.page.mouse.move(map.x + map.width, map.y + map.height);
    await reader.page.mouse.up();
    await poll().toSatisfy(([a, b]: string[]) => a === b && a !== laidOut[0]);
    for (const name of ['Fit', 'Tidy']) {
      const button = await reader.page.getByRole('button', { name }).first().boundingBox();
      expect(button!.y).toBeGreaterThanOrEqual(map.y + map.height);
    }
    await reader.press('Tidy');
    await poll().toEqual(laidOut);
  });

  pageTest('long names that begin alike are drawn differently', async (reader) => {
    const [a, b, c] = ['North side', 'South side', 'South gate'].map(
      (end) => `"Department of Computer Science ${end} of the main campus"`,
    );
    await reader.open(linkTo(`start: ${a}\ngoal: ${c}\n${a} - ${b}: 1\n${b} - ${c}: 1`));
    await reader.page.locator('.graph').waitFor();
    expect(new Set(await reader.page.locator('.graph .name').allTextContents()).size).toBe(3);
  });
});
