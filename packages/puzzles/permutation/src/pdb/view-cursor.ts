import { NO_MOVE } from '@statespace/core';
import { PermutationCursor } from '../cursor/cursor.js';
import type { CursorParts } from '../cursor/cursor-parts.js';
import type { Homes } from '../homes.js';
import type { Position } from '../position.js';
import { unitOf } from './database.js';
import { isIdentity, reflect } from './symmetries.js';
import type { View } from './views.js';

/** What is known at one depth of the path. */
class Frame {
  /** By view: the values of its two coordinates, and the entry that they pick. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly entries: Uint8Array;
  /** By move: the child's value, exact up to `limit` and a lower bound beyond it. */
  readonly children: Uint8Array;
  limit = 0;
  /** The cursor's moves whose children have been looked up. */
  from = 0;
  to = NO_MOVE;
  below: Frame | undefined = undefined;

  constructor(
    readonly above: Frame | undefined,
    views: number,
    moves: number,
  ) {
    this.rows = new Int32Array(views);
    this.columns = new Int32Array(views);
    this.entries = new Uint8Array(views);
    this.children = new Uint8Array(moves);
  }
}

/** A cursor that also moves in the coordinates of some views. A subclass makes an estimate of them. */
export abstract class ViewCursor extends PermutationCursor {
  protected readonly views;
  protected readonly unit: number;
  protected readonly moves: number;
  protected frame: Frame;
  private readonly root: Frame;
  private readonly image: Int32Array;

  constructor(
    parts: CursorParts,
    views: readonly View[],
    private readonly homes: Homes,
  ) {
    super(parts);
    this.views = views.map(({ database: { first, second, width, table }, symmetry }) => ({
      first,
      second,
      table,
      width,
      nextRow: first.next,
      nextColumn: second.next,
      symmetry,
      isReflected: !isIdentity(symmetry),
      images: Int32Array.from(symmetry.moves),
    }));
    this.unit = unitOf(homes.rules);
    this.moves = homes.rules.moves.length;
    this.frame = this.root = new Frame(undefined, views.length, this.moves);
    this.image = this.cells.slice();
    this.locate();
  }

  override goTo(position: Position): void {
    super.goTo(position);
    this.locate();
  }

  override unpack(packed: Int32Array): void {
    super.unpack(packed);
    this.locate();
  }

  private locate(): void {
    const frame = (this.frame = this.root);
    frame.to = NO_MOVE;
    const { views, cells, image } = this;
    for (let view = 0; view < views.length; view++) {
      const { first, second, table, width, symmetry, isReflected } = views[view];
      const isNewImage = isReflected && (view === 0 || symmetry !== views[view - 1].symmetry);
      if (isNewImage) reflect(cells, symmetry, this.homes, image);
      const row = (frame.rows[view] = first.valueOf(isReflected ? image : cells));
      const column = (frame.columns[view] = second.valueOf(isReflected ? image : cells));
      frame.entries[view] = table[row * width + column];
    }
  }

  protected below(): Frame {
    return (this.frame.below ??= new Frame(this.frame, this.views.length, this.moves));
  }

  /** Leaves the entries to the subclass. */
  override apply(entry: number): void {
    super.apply(entry);
    const move = this.lists.move[entry];
    const { frame, views, moves } = this;
    const { rows, columns } = frame;
    const below = this.below();
    for (let view = 0; view < views.length; view++) {
      const { nextRow, nextColumn, images } = views[view];
      const image = images[move];
      below.rows[view] = nextRow[rows[view] * moves + image];
      below.columns[view] = nextColumn[columns[view] * moves + image];
    }
    below.to = NO_MOVE;
    this.frame = below;
  }

  override undo(entry: number): void {
    super.undo(entry);
    this.frame = this.frame.above!;
  }
}
