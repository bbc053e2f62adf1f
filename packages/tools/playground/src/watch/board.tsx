const BLANK = '.';

/** The rows of a board that its puzzle has drawn as text. */
export const tilesOf = (face: string): string[][] =>
  face.split('\n').map((row) => row.trim().split(/\s+/));

export const spoken = (face: string): string =>
  tilesOf(face)
    .map((row) => row.map((tile) => (tile === BLANK ? 'blank' : tile)).join(' '))
    .join(', ');

/** A large board, whose tiles glide when its face changes. */
export function Board({ face, onPick }: { face: string; onPick?(cell: number): void }) {
  const rows = tilesOf(face);
  const columns = rows[0].length;
  const tiles = rows
    .flat()
    .map((tile, cell, all) => {
      const alike = all.slice(0, cell).filter((other) => other === tile).length;
      return { tile, cell, key: `${tile} ${alike}` };
    })
    .filter(({ tile }) => tile !== BLANK)
    .sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
  return (
    <div
      class="board"
      role="img"
      aria-label={spoken(face)}
      style={{ '--rows': rows.length, '--columns': columns }}
    >
      {tiles.map(({ tile, cell, key }) => (
        <span
          key={key}
          style={{ translate: `${(cell % columns) * 100}% ${Math.floor(cell / columns) * 100}%` }}
          onClick={onPick && (() => onPick(cell))}
        >
          {tile}
        </span>
      ))}
    </div>
  );
}
