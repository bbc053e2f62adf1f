import { toFacelets } from '@statespace/permutation';
import type { AnyProblem } from '@statespace/solver';
import { useState } from 'preact/hooks';
import { PUZZLES } from '../view/puzzles.js';
import type { View } from '../view/view.js';

/**
 * In the order of a facelet string, each with its place in the net. A painted cube is written in the
 * letters of its colours, because a half-painted one in the letters of its faces could pass for turns.
 */
const FACES = [
  { letter: 'U', name: 'Up', sign: 'W', colour: 'White', row: 1, column: 2 },
  { letter: 'R', name: 'Right', sign: 'R', colour: 'Red', row: 2, column: 3 },
  { letter: 'F', name: 'Front', sign: 'G', colour: 'Green', row: 2, column: 2 },
  { letter: 'D', name: 'Down', sign: 'Y', colour: 'Yellow', row: 3, column: 2 },
  { letter: 'L', name: 'Left', sign: 'O', colour: 'Orange', row: 2, column: 1 },
  { letter: 'B', name: 'Back', sign: 'B', colour: 'Blue', row: 2, column: 4 },
];
type Face = (typeof FACES)[number];

/** The stickers that no turn moves, and how to hold a real cube so that they agree. */
const HELD = {
  2: { places: [14, 18, 23], how: 'Hold the yellow, orange and blue corner as shown.' },
  3: { places: [4, 13, 22, 31, 40, 49], how: 'Hold the white centre up and the green in front.' },
};

interface Props {
  view: View;
  /** Absent while the typed cube is at fault. */
  problem: AnyProblem | undefined;
  onPaint(instance: string): void;
}

/** A cube's net to paint on. The stickers live in the instance's text, even while they make no cube. */
export function CubeEditor({ view, problem, onPaint }: Props) {
  const side = PUZZLES[view.puzzle].cubeSide!;
  const perFace = side * side;
  const [brush, setBrush] = useState(FACES[0]);
  function stickersIn(text: string, alphabet: 'letter' | 'sign'): Face[] | undefined {
    const faces = [...text.replace(/\s/g, '')].map((it) => FACES.find((f) => f[alphabet] === it));
    return faces.length === 6 * perFace && faces.every(Boolean) ? (faces as Face[]) : undefined;
  }
  // On several lines, the letters may be a drawn net, which has them in another order.
  const line = problem && view.instance.trim().includes('\n') ? '' : view.instance;
  const stickers =
    stickersIn(line, 'sign') ??
    stickersIn(problem ? toFacelets(problem.start as number[]) : line, 'letter');

  const countOf = (face: Face) => stickers?.filter((sticker) => sticker === face).length ?? 0;

  function paint(place: number) {
    const signs = stickers!.with(place, brush).map(({ sign }) => sign);
    onPaint(FACES.map((_, at) => signs.slice(at * perFace, (at + 1) * perFace).join('')).join(' '));
  }
  return (
    <div class="cube-editor">
      <div class="net" role="group" aria-label="Stickers" style={{ '--side': side }}>
        {FACES.map(({ name, row, column }, face) => (
          <div key={name} style={{ gridArea: `${row} / ${column}` }}>
            {Array.from({ length: perFace }, (_, at) => {
              const place = face * perFace + at;
              const sticker = stickers?.[place];
              const isHeld = HELD[side].places.includes(place) && sticker === FACES[face];
              return (
                <button
                  key={at}
                  class={sticker && `sticker-${sticker.letter}`}
                  aria-label={`${name} ${at + 1}: ${sticker?.colour ?? 'unknown'}`}
                  disabled={!sticker || isHeld}
                  onClick={() => paint(place)}
                >
                  {isHeld && FACES[face].letter}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <div class="buttons colours" role="group" aria-label="Colour">
        {FACES.map((face) => (
          <button
            key={face.letter}
            class={`sticker-${face.letter}`}
            aria-label={`${face.colour}: ${countOf(face)}`}
            title={`${face.colour}, and how many stickers have it`}
            aria-pressed={face === brush}
            onClick={() => setBrush(face)}
          >
            {countOf(face)}
          </button>
        ))}
      </div>
      <p class="hint">Pick a colour, and click stickers. {HELD[side].how}</p>
    </div>
  );
}
