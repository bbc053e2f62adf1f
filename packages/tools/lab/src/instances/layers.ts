/** Instances by their depth. */
export interface Layers {
  /** The deepest layer that is known in full. */
  readonly deepest: number;
  /** How many instances have this depth, unless there are too many nearer ones to list. */
  sizeOf(depth: number): number | undefined;
  /** An instance of a layer whose size is known. */
  textAt(depth: number, place: number): string;
}
