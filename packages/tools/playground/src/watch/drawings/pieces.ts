/** The pieces of a stack or a ring, from `3 1 2` or from `[3, 1, 2]`. */
export const piecesOf = (face: string): string[] => face.match(/[^\s,"[\]]+/g) ?? [];

/** The places at which a move has put another piece, or turned one over. */
export function changedPlaces(face: string, before = face): number[] {
  const [pieces, earlier] = [face, before].map(piecesOf);
  if (pieces.length !== earlier.length) return [];
  return [...pieces.keys()].filter((place) => pieces[place] !== earlier[place]);
}
