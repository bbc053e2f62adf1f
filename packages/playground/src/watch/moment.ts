import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../lane/lane.js';
import type { EngineNotes } from '../view/engines.js';
import { hasTiles } from '../view/puzzles.js';
import { notesOf, usesHeuristic } from '../view/view.js';
import type { Beat, Ending, Frame, Scene } from '../worker/messages.js';

const MOVE_MS = 550;
const LONGEST_WALK_MS = 10_000;

/** A frame as it is being shown: perhaps part of the way through its events, or its solution. */
export interface Moment {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly engine: EngineNotes;
  readonly isTiles: boolean;
  /** Whether its nodes have estimates. */
  readonly isGuided: boolean;
  /** The events that have happened, and the one that is being explained. */
  readonly told: Beat[];
  readonly lit: Beat | undefined;
  /** The ids of the children that are still to come in this step. */
  readonly unborn: ReadonlySet<number>;
  readonly ending: Ending | undefined;
  /** How many moves of the solution have been played. */
  readonly walked: number;
  walkTo(moves: number): void;
  walkAgain(): void;
}

export function useMoment({ shown }: Report, beat: number | undefined): Moment | undefined {
  const beats = shown?.frame.beats ?? [];
  const told = beat === undefined ? beats : beats.slice(0, beat + 1);
  const ending = told.length === beats.length ? shown?.frame.ending : undefined;
  const walk = useWalk(ending?.solution?.moves.length, shown?.scene);
  if (!shown) return undefined;
  const { setup } = shown.scene;
  const toCome = beats.slice(told.length).filter(({ type }) => /generate|prune/.test(type));
  return {
    ...shown,
    ...walk,
    engine: notesOf(setup),
    isTiles: hasTiles(setup.puzzle),
    isGuided: usesHeuristic(setup),
    told,
    lit: beat === undefined && !ending ? told[0] : told.at(-1),
    unborn: new Set(toCome.map(({ id }) => id)),
    ending,
  };
}

/** Plays a solution move by move when it appears, unless the reader has asked for less motion. */
function useWalk(length: number | undefined, scene: Scene | undefined) {
  const [walk, setWalk] = useState({ walked: 0, isWalking: false });
  useEffect(() => {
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
