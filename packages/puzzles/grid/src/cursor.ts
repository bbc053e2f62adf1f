import { NO_MOVE, type Cursor } from '@statespace/core';
import { diagonalOf, openDistance } from './heuristics.js';
import type { Cell, GridMap } from './map.js';
import * as moves from './moves.js';
import type { GridMove } from './moves.js';

// V8 treats a module's own constants as constants, but reads an import afresh at each use.
const { COSTS, DX, DY, entriesOf, exitsOf, MOVES, opposite } = moves;

/** A move's number has its direction in these bits. Above them is a bit for each move still to come. */
const DIRECTION = 0b111;

/** For each set of directions, the number of the first move. */
const FIRST_OF = Int16Array.from({ length: 2 ** MOVES.length }, (_, bits) =>
  bits === 0 ? NO_MOVE : (31 - Math.clz32(bits & -bits)) | ((bits & (bits - 1)) << 3),
);

/** A place on a map. It packs into its number in reading order, which is also its rank. */
class GridCursor implements Cursor<Cell, GridMove> {
  readonly words = 1;
  readonly ranks: number;
  /** The place's number. The moves depend on it alone, so listing them need not wait for `x` and `y`. */
  protected cell = 0;
  protected x = 0;
  protected y = 0;
  protected readonly goalX: number;
  protected readonly goalY: number;
  protected readonly width: number;
  protected readonly cellCosts: Float64Array | undefined;
  private readonly allowed: number;

  constructor(
    private readonly map: GridMap,
    private readonly ways: number,
    goal: Cell,
    private readonly exits = exitsOf(map).bits,
  ) {
    this.ranks = exits.length;
    this.width = map.width;
    this.cellCosts = exitsOf(map).costs;
    this.allowed = (1 << ways) - 1;
    this.goalX = goal[0];
    this.goalY = goal[1];
  }

  load(cell: Cell): void {
    this.x = cell[0];
    this.y = cell[1];
    this.cell = this.y * this.width + this.x;
  }

  state(): Cell {
    return [this.x, this.y];
  }

  isGoal(): boolean {
    return this.x === this.goalX && this.y === this.goalY;
  }

  first(): number {
    return FIRST_OF[this.exits[this.cell] & this.allowed];
  }

  firstOnward(move: number): number {
    const onward = this.allowed & ~(1 << opposite(move & DIRECTION));
    return FIRST_OF[this.exits[this.cell] & onward];
  }

  next(move: number): number {
    return FIRST_OF[move >> 3];
  }

  label(move: number): GridMove {
    return MOVES[move & DIRECTION];
  }

  cost(move: number): number {
    if (this.cellCosts === undefined) return COSTS[move & DIRECTION];
    return COSTS[move & DIRECTION] * this.cellCosts[this.cell + this.step(move)];
  }

  /** How much a move adds to the place's number. */
  private step(move: number): number {
    return DY[move & DIRECTION] * this.width + DX[move & DIRECTION];
  }

  apply(move: number): void {
    this.x += DX[move & DIRECTION];
    this.y += DY[move & DIRECTION];
    this.cell += this.step(move);
  }

  undo(move: number): void {
    this.x -= DX[move & DIRECTION];
    this.y -= DY[move & DIRECTION];
    this.cell -= this.step(move);
  }

  pack(packed: Int32Array): void {
    packed[0] = this.cell;
  }

  unpack(packed: Int32Array): void {
    const cell = (this.cell = packed[0]);
    this.x = cell - (this.y = (cell / this.width) | 0) * this.width;
  }

  repack(move: number, packed: Int32Array): void {
    packed[0] += this.step(move);
  }

  rank(packed: Int32Array): number {
    return packed[0];
  }

  reversed(): Cursor<Cell, GridMove> {
    return new BackwardCursor(this.map, this.ways, [this.goalX, this.goalY], entriesOf(this.map));
  }
}

/** Its moves are those that lead into its cell. It takes them back, and pays for the cell it leaves. */
class BackwardCursor extends GridCursor {
  override cost(move: number): number {
    return COSTS[move & DIRECTION] * (this.cellCosts?.[this.cell] ?? 1);
  }

  override apply(move: number): void {
    super.undo(move);
  }

  override undo(move: number): void {
    super.apply(move);
  }

  override repack(move: number, packed: Int32Array): void {
    super.repack(opposite(move), packed);
  }
}

/** A cursor that knows the octile or the Manhattan distance of each child without moving. */
class EstimatingCursor extends GridCursor {
  private readonly leastCost: number;

  constructor(
    map: GridMap,
    ways: number,
    goal: Cell,
    private readonly diagonal: number,
  ) {
    super(map, ways, goal);
    this.leastCost = exitsOf(map).leastCost;
  }

  estimate(): number {
    return this.leastCost * openDistance(this.x - this.goalX, this.y - this.goalY, this.diagonal);
  }

  peek(move: number): number {
    const { x, y, goalX, goalY } = this;
    return (
      this.leastCost *
      openDistance(
        x + DX[move & DIRECTION] - goalX,
        y + DY[move & DIRECTION] - goalY,
        this.diagonal,
      )
    );
  }
}

export function openCursor(
  map: GridMap,
  ways: number,
  goal: Cell,
  heuristic: unknown,
): Cursor<Cell, GridMove> {
  const diagonal = diagonalOf(heuristic);
  return diagonal === undefined
    ? new GridCursor(map, ways, goal)
    : new EstimatingCursor(map, ways, goal, diagonal);
}
