// The changes to a view that touch several of its parts at once.
import { builtInDescription } from './engine-notes.js';
import { PUZZLES } from './puzzles.js';
import { ANYTIME, OWN, type Contestant } from './setup.js';
import { roleOfCode, usesHeuristic, type Role, type View } from './view.js';

/** What a contestant gets when a change needs an engine that uses a heuristic, or one that does not. */
const [INFORMED, BLIND] = ['a-star', 'bfs'];

const firstEngineOf = (puzzle: string) => PUZZLES[puzzle].first.engine ?? INFORMED;

/** Where a search of a new instance is shown. Anytime draws no steps of a cube, so it runs at once. */
export const firstStepOf = ({
  puzzle,
  contestants,
}: Pick<View, 'puzzle' | 'contestants'>): number =>
  firstEngineOf(puzzle) === ANYTIME && contestants[0].engine === ANYTIME ? Infinity : 0;

/** What the reader chose carries over where it can. What the old puzzle opened with does not. */
export function toPuzzle(view: View, puzzle: string): Partial<View> {
  const { first, heuristics = {}, kind } = PUZZLES[puzzle];
  const old = PUZZLES[view.puzzle];
  // No other built-in engine solves a shuffled cube.
  const needsAnytime =
    first.engine === ANYTIME &&
    view.contestants.every(({ engine }) => ![ANYTIME, OWN].includes(engine));
  const contestants = view.contestants.map((contestant, at) => {
    const { engine, heuristic } = contestant;
    const carriesOver = ['zero', OWN].includes(heuristic) && heuristic !== old.first.heuristic;
    const isAlike = old.kind === kind && heuristic in heuristics;
    const wasOpening = engine === firstEngineOf(view.puzzle) && view.contestants.length === 1;
    const keepsEngine =
      roleOfCode(view) === 'heuristic' || !(wasOpening || (at === 0 && needsAnytime));
    return {
      ...contestant,
      ...(!keepsEngine && { engine: firstEngineOf(puzzle), parameter: undefined }),
      ...(!carriesOver && !isAlike && { heuristic: first.heuristic }),
      ...(puzzle === OWN && engine === OWN && { engine: INFORMED }),
    };
  });
  const rules = { ...view.rules, moveOrder: undefined };
  const step = puzzle === OWN ? Infinity : firstStepOf({ puzzle, contestants });
  return { puzzle, pick: undefined, rules, contestants, step };
}

/** The editor holds one thing at a time, so taking it for one use gives up the other. */
export function toContestant(view: View, at: number, part: Partial<Contestant>): Partial<View> {
  const takesEditor = view.puzzle !== OWN && (part.engine === OWN || part.heuristic === OWN);
  const role = part.engine === OWN ? 'engine' : 'heuristic';
  const freed = takesEditor ? withoutCode(view, role) : view.contestants;
  const contestants = freed.with(at, { ...freed[at], ...part });
  return { contestants, step: firstStepOf({ ...view, contestants }) };
}

const withoutCode = ({ puzzle, contestants }: View, except?: Role): Contestant[] =>
  contestants.map((one) => ({
    ...one,
    ...(one.engine === OWN && except !== 'engine' && { engine: INFORMED }),
    ...(one.heuristic === OWN &&
      except !== 'heuristic' && { heuristic: PUZZLES[puzzle].first.heuristic }),
  }));

/** A search from both ends races the same search from one end. Any other races its opposite. */
function rivalEngineOf(contestant: Contestant): string {
  const [alike, opposite] = usesHeuristic(contestant) ? [INFORMED, BLIND] : [BLIND, INFORMED];
  return builtInDescription(contestant.engine)?.searchesBackward ? alike : opposite;
}

export function toRace(view: View): Partial<View> {
  const [first] = view.contestants;
  const isAgainstOwn = ['heuristic', 'engine'].includes(roleOfCode(view) ?? '');
  const rival = isAgainstOwn
    ? withoutCode(view)[0]
    : { ...first, engine: rivalEngineOf(first), parameter: undefined };
  return { contestants: [first, rival], isPredicting: undefined };
}

export const toOneSearch = ({ contestants, step }: View, predicts: boolean): Partial<View> => ({
  contestants: contestants.slice(0, 1),
  isPredicting: predicts || undefined,
  step: predicts && (step === 0 || step === Infinity) ? 1 : step,
});

/** Opens the editor on one kind of code, or closes it. */
export function toCode(view: View, role: Role | undefined): Partial<View> {
  if (role === 'problem') return toPuzzle(view, OWN);
  const next = view.puzzle === OWN ? { ...view, ...toPuzzle(view, 'eight-puzzle') } : view;
  const { puzzle, pick, rules, contestants } = next;
  if (!role) return { puzzle, pick, rules, contestants: withoutCode(next), step: 0 };
  const engine = usesHeuristic(contestants[0]) ? contestants[0].engine : INFORMED;
  const part =
    role === 'engine'
      ? { engine: OWN }
      : { engine: engine === OWN ? INFORMED : engine, heuristic: OWN };
  const step = role === 'engine' ? 1 : Infinity;
  return { puzzle, pick, rules, ...toContestant(next, 0, part), step };
}
