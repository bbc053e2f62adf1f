// Wide turns, slices and rotations. Each is some turns of faces and a rotation of the whole cube, and
// a rotation moves no piece: it only changes which face each later letter means.
import { InputError } from '@statespace/core';
import type { Dialect } from '../text/dialect.js';
import type { Turn } from '../text/sequence.js';
import { AROUND, FACES, opposite, type Side } from './geometry.js';

/** The pocket cube holds its corner DBL still. */
export const turningFaces = (side: Side): string => (side === 3 ? FACES : 'URF');

/** The whole cube rotates as `face` turns, and then that face and its opposite turn so many times. */
interface Rotation {
  readonly face: string;
  readonly near: number;
  readonly far: number;
}

const whole = (face: string): Rotation => ({ face, near: 0, far: 0 });
const wide = (face: string): Rotation => ({ face, near: 0, far: 1 });
const slice = (face: string): Rotation => ({ face, near: -1, far: 1 });

const ROTATIONS = { x: whole('R'), y: whole('U'), z: whole('F') };
const WIDE_TURNS = [...FACES].flatMap((face) =>
  [`${face}w`, face.toLowerCase()].map((name) => [name, wide(face)] as const),
);
const SLICES = { M: slice('L'), E: slice('D'), S: slice('F') };

/** In an older notation, `[r]` rotates the whole cube as `R` turns. */
function refuseAmbiguous(text: string): void {
  const [written, letter, suffix] = /\[([urfdlb])(2?'?)\]/.exec(text) ?? [];
  if (written === undefined) return;
  const place = FACES.indexOf(letter.toUpperCase());
  const isInverse = place >= 3 !== suffix.endsWith("'");
  const rotation = 'yxz'[place % 3] + (suffix.startsWith('2') ? '2' : isInverse ? "'" : '');
  throw new InputError(
    `${written} could rotate the cube or be a turn; write ${rotation} or ${letter}${suffix}`,
  );
}

export function cubeTurns(side: Side): Dialect {
  const layers = side === 3 ? [...WIDE_TURNS, ...Object.entries(SLICES)] : [];
  const rotating = new Map([...layers, ...Object.entries(ROTATIONS)]);

  const turning = new Set(turningFaces(side));

  function withoutRotations(turns: readonly Turn[]): Turn[] {
    if (turns.every(({ name }) => turning.has(name))) return [...turns];
    const made: Turn[] = [];
    /** By the letter that a face has now, the letter that it had at first. */
    const first = new Map([...FACES].map((face) => [face, face]));
    for (const { name, amount } of turns) {
      const face = first.get(name);
      // On a pocket cube, turning a face that holds DBL is a wide turn: L is x' R.
      const isHeld = face !== undefined && !turning.has(face);
      const rotation = isHeld ? wide(name) : rotating.get(name);
      if (rotation === undefined) {
        made.push({ name: face ?? name, amount });
        continue;
      }
      const axis = first.get(rotation.face)!;
      if (rotation.near) made.push({ name: axis, amount: rotation.near * amount });
      if (rotation.far) made.push({ name: opposite(axis), amount: rotation.far * amount });
      const ring = [...AROUND[rotation.face]];
      const before = ring.map((each) => first.get(each)!);
      ring.forEach((each, place) => first.set(each, before.at((place - amount) % 4)!));
    }
    return made;
  }

  return {
    extraMoves: [...FACES, ...rotating.keys()],
    withoutRotations,
    ...(side === 3 && { refuseAmbiguous }),
  };
}
