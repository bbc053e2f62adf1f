/** Draws tiles row by row in aligned columns, with a dot for the blank. */
export function drawBoard(tiles: readonly number[], columns: number): string {
  const width = String(Math.max(...tiles)).length;
  const cells = tiles.map((tile) => String(tile === 0 ? '.' : tile).padStart(width));
  const rows: string[] = [];
  for (let at = 0; at < cells.length; at += columns) {
    rows.push(cells.slice(at, at + columns).join(' '));
  }
  return rows.join('\n');
}
