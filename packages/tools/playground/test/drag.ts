import type { Mouse } from 'playwright-core';

/** Drags across a grid that fills this box. It takes the mouse of Playwright or of Puppeteer. */
export async function dragBetweenCells(
  mouse: Pick<Mouse, 'move' | 'down' | 'up'>,
  { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>,
  [columns, rows]: number[],
  from: number[],
  to: number[],
): Promise<void> {
  const goTo = ([column, row]: number[]) =>
    mouse.move(x + (width * (column + 0.5)) / columns, y + (height * (row + 0.5)) / rows);
  await goTo(from);
  await mouse.down();
  await goTo(to);
  await mouse.up();
}
