/** Instances that are already written down. */
export interface Written {
  /** What the puzzle's `parse` reads, such as the contents of a file. */
  readonly text: string;
  /** Only the instances at these places in it, counted from 1. */
  readonly pick?: readonly number[];
}

export const WRITTEN_OPTIONS = ['text', 'pick'];
