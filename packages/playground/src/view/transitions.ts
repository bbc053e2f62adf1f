// The changes to a view that touch several of its parts at once.
import { TEMPLATES } from '../code/templates.js';
import { PUZZLES, type PuzzleName } from './puzzles.js';
import { OWN, type Contestant } from './setup.js';
import { showsCode, usesHeuristic, type View } from './view.js';

/** What the reader last had for each puzzle, so that looking at another loses nothing. */
const drafts = new Map<PuzzleName, Pick<View, 'instance' | 'variations' | 'code'>>();

export function keepDraft({ puzzle, instance, variations, code }: View): void {
  drafts.set(puzzle, { instance, variations, code: code || (drafts.get(puzzle)?.code ?? '') });
}

const codeFor = (puzzle: PuzzleName) => drafts.get(puzzle)?.code || TEMPLATES[PUZZLES[puzzle].kind];

export function toPuzzle(view: View, puzzle: PuzzleName): Partial<View> {
  const { first, heuristics } = PUZZLES[puzzle];
  const { instance = first.instance, variations = {} } = drafts.get(puzzle) ?? {};
  const contestants = view.contestants.map((contestant) => {
    const { heuristic } = contestant;
    const carriesOver = heuristic === 'zero' || (heuristic === OWN && view.puzzle !== OWN);
    const isAlike = PUZZLES[view.puzzle].kind === PUZZLES[puzzle].kind && heuristic in heuristics;
    return carriesOver || isAlike ? contestant : { ...contestant, heuristic: first.heuristic };
  });
  const rules = { ...view.rules, moveOrder: undefined };
  const step = puzzle === OWN ? Infinity : 0;
  return { puzzle, instance, variations, rules, contestants, code: codeFor(puzzle), step };
}

export const toContestants = (view: View, contestants: Contestant[]): Partial<View> => ({
  contestants,
  code: view.code || codeFor(view.puzzle),
  step: 0,
});

export function toRace(view: View): Partial<View> {
  const [first] = view.contestants;
  const { heuristic } = PUZZLES[view.puzzle].first;
  const rival: Contestant =
    first.heuristic === OWN && heuristic !== OWN
      ? { ...first, heuristic }
      : { ...first, engine: first.engine === 'bfs' ? 'a-star' : 'bfs' };
  return { contestants: [first, rival] };
}

/** Opens the editor on a heuristic for the present puzzle, or closes it. */
export function toggleCode(view: View): Partial<View> {
  if (view.puzzle === OWN) return toPuzzle(view, 'eight-puzzle');
  const [first, ...others] = view.contestants;
  if (!showsCode(view)) {
    const engine = usesHeuristic(first) ? first.engine : 'a-star';
    const contestants = [{ ...first, engine, heuristic: OWN }, ...others];
    return { ...toContestants(view, contestants), step: Infinity };
  }
  const { heuristic } = PUZZLES[view.puzzle].first;
  const contestants = view.contestants.map((contestant) =>
    contestant.heuristic === OWN ? { ...contestant, heuristic } : contestant,
  );
  return toContestants(view, contestants);
}

/** Leaves the reader's own problem for their own heuristic on the eight-puzzle. */
export function toOwnHeuristic(view: View): Partial<View> {
  const next = { ...view, ...toPuzzle(view, 'eight-puzzle') };
  return { ...next, ...toggleCode(next) };
}
