// Klotski as a user would write it: a list of blocks, and a key that merges blocks of one shape.
const [WIDTH, HEIGHT] = [4, 5];
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** The number of positions that can be reached from the classic opening. */
export const KLOTSKI_STATES = 25_955;

const OPENING = [
  [1, 0, 2, 2],
  [0, 0, 1, 2],
  [3, 0, 1, 2],
  [0, 2, 1, 2],
  [3, 2, 1, 2],
  [1, 2, 2, 1],
  [1, 3, 1, 1],
  [2, 3, 1, 1],
  [0, 4, 1, 1],
  [3, 4, 1, 1],
];

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const isInside = ({ x, y, w, h }) => x >= 0 && y >= 0 && x + w <= WIDTH && y + h <= HEIGHT;
const slid = ({ x, y, w, h }, way) => ({ x: x + WAYS[way][0], y: y + WAYS[way][1], w, h });

export const klotski = () => ({
  start: OPENING.map(([x, y, w, h]) => ({ x, y, w, h })),
  isGoal: ([big]) => big.x === 1 && big.y === 3,
  moves(blocks) {
    const moves = [];
    blocks.forEach((block, place) => {
      for (const way of Object.keys(WAYS)) {
        const moved = slid(block, way);
        const isFree = (other) => other === block || !overlap(moved, other);
        if (isInside(moved) && blocks.every(isFree)) moves.push({ place, way });
      }
    });
    return moves;
  },
  apply: (blocks, { place, way }) => blocks.with(place, slid(blocks[place], way)),
  key: (blocks) =>
    blocks
      .map(({ x, y, w, h }) => `${w}${h}${x}${y}`)
      .sort()
      .join(),
});
