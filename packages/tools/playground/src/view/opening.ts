import { splitParameter, withoutAlias } from '@statespace/solver';
import { OPENING } from './lessons.js';
import { PUZZLES } from './puzzles.js';
import { FILE } from './setup.js';
import { userFiles } from './user-files.js';
import type { View } from './view.js';

/** What the page shows when its address holds no view: what it was served with, or a welcome. */
export function openingView(): View {
  const { puzzle: name, engine, heuristic, sources, instance, pick, options = {} } = userFiles;
  if (!name && !engine && !heuristic) return OPENING;
  const puzzle = name === undefined ? OPENING.puzzle : name in sources ? FILE : name;
  const { first } = PUZZLES[puzzle];
  const [usual] = OPENING.contestants;
  // A puzzle's first engine may be one that would ignore the heuristic that was asked for.
  const fallback = (heuristic ? undefined : first.engine) ?? usual.engine;
  const { name: chosen, parameter } = splitParameter(withoutAlias(engine ?? fallback));
  return {
    ...OPENING,
    puzzle,
    instance: instance ?? first.instance,
    pick,
    variations: options,
    contestants: [{ engine: chosen, parameter, heuristic: heuristic ?? first.heuristic }],
    step: 1,
  };
}
