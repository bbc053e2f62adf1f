import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Report } from '../client/worker-client.js';
import { titleOf } from '../view/view.js';
import type { Card, NarratedEvent, Frame, Scene } from '../worker/messages.js';

const MOVE_MS = 550;
const LONGEST_WALK_MS = 10_000;

/** A frame as it is being shown, perhaps part of the way along its solution. */
export interface Moment extends Pick<Scene, 'engine' | 'isGuided' | 'medium'> {
  readonly scene: Scene;
  readonly frame: Frame;
  /** The engine and the heuristic. */
  readonly title: string;
  /** The event that is being explained. */
  readonly lit: NarratedEvent | undefined;
  /** How many moves of the solution have been played. */
  readonly walked: number;
  walkTo(moves: number): void;
  walkAgain(): void;
  /** Present in Predict: answers with the state that was clicked in a picture. */
  guess?(face: string, click: MouseEvent): void;
}

export function useMoment({ shown, contents }: Report, isByLine = false): Moment | undefined {
  const walk = useWalk(shown?.frame.ending?.solution?.moves.length, shown?.scene);
  if (!shown) return undefined;
  const { setup, engine, isGuided, heuristic, medium } = shown.scene;
  const { events, ending } = shown.frame;
  const lit = isByLine || ending ? events.at(-1) : events[0];
  const title = titleOf(setup.puzzle, { ...setup, heuristic }, contents?.engine);
  return { ...shown, ...walk, engine, isGuided, medium, title, lit };
}

/** The face of the state from which a node was reached, if the frame holds it. */
export const faceBefore = ({ parent }: Card, { trees }: Frame): string | undefined =>
  trees.flat().find(({ id }) => id === parent)?.face;

/** Plays a solution move by move when it appears, unless the reader has asked for less motion. */
function useWalk(length: number | undefined, scene: Scene | undefined) {
  const [walk, setWalk] = useState({ walked: 0, isWalking: false });
  useLayoutEffect(() => {
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    setWalk({ walked: 0, isWalking: length !== undefined && !isCalm });
  }, [length, scene]);
  useEffect(() => {
    if (!walk.isWalking || !length || walk.walked >= length) return undefined;
    const pause = Math.max(120, Math.min(MOVE_MS, LONGEST_WALK_MS / length));
    const timer = setTimeout(() => setWalk({ ...walk, walked: walk.walked + 1 }), pause);
    return () => clearTimeout(timer);
  }, [walk]);
  return {
    walked: Math.min(walk.walked, length ?? 0),
    walkTo: (walked: number) => setWalk({ walked, isWalking: false }),
    walkAgain: () => setWalk({ walked: 0, isWalking: true }),
  };
}
