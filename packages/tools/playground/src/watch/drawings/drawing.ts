import type { Size } from '@statespace/teach/drawing';
import type { ComponentChildren } from 'preact';

/** A state in miniature, with its top left corner at the origin. */
export interface Drawing extends Size {
  /** How much to shrink it, so that a tree of such states still fits on a screen. */
  readonly scale?: number;
  /** A function, because many drawings are only measured. */
  shapes(): ComponentChildren;
}

/**
 * Draws the text that a puzzle wrote for a state, or gives nothing if the text has another form.
 * `before` is the text for the state that the last move was made from.
 */
export type Draw = (face: string, before?: string) => Drawing | undefined;

export const PADDING = 3;
