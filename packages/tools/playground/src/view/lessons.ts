import { writeLink } from './link.js';
import { PUZZLES } from './puzzles.js';
import type { Contestant } from './setup.js';
import type { View } from './view.js';

export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly view: View;
  /** The steps a second at which it plays best. */
  readonly speed: number;
}

const using = (engine: string, heuristic = 'manhattan'): Contestant => ({ engine, heuristic });

export const OPENING: View = {
  puzzle: 'eight-puzzle',
  instance: PUZZLES['eight-puzzle'].first.instance,
  variations: {},
  rules: {},
  contestants: [using('a-star')],
  code: '',
  picture: 'map',
  step: 6,
};

const WELCOME: Lesson = {
  title: 'A* at work',
  text: 'Each little board is a state. A* always expands the waiting state with the lowest f: the moves made so far (g) plus an estimate of those still to come (h). Press Step to see what it picks next.',
  view: OPENING,
  speed: 1,
};

const OVERESTIMATE = `start: Home
goal: School

Home - Bridge: 2
Bridge - Park: 2
Park - School: 2
Home - Market: 3
Market - School: 6

h(Home) = 5
h(Bridge) = 9
h(Park) = 2
h(Market) = 4
`;

const MARSH = `.................
......33333......
.....3399933.....
.S..339999933..G.
....339999933....
....333999333....
.....3333333.....`;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'BFS and its layers',
    speed: 1,
    text: 'BFS expands every state of one layer before any of the next, so the first goal that it finds has the fewest moves. Press Play, and watch each layer come out wider than the last, until the goal cuts one short.',
    view: { ...OPENING, instance: '0 1 2 / 4 5 3 / 7 8 6', contestants: [using('bfs')], step: 1 },
  },
  {
    title: 'Meeting in the middle',
    speed: 1,
    text: 'One search grows from the start and another from the goal. Each needs only half the depth, where the layers are still small. Play until they meet, then press Race to compare with BFS.',
    view: {
      ...OPENING,
      instance: '4 1 2 / 7 5 3 / 0 8 6',
      contestants: [using('bidirectional-bfs')],
      step: 2,
    },
  },
  {
    title: 'A better heuristic',
    speed: 30,
    text: 'Neither heuristic overestimates, so both find a shortest solution. But Manhattan is never below the count of misplaced tiles, so it rules out more states. Press Play and see who finishes first.',
    view: {
      ...OPENING,
      instance: '6 5 1 / 4 0 3 / 2 7 8',
      contestants: [using('a-star', 'misplaced'), using('a-star')],
      picture: 'outline',
      step: 20,
    },
  },
  {
    title: 'An overestimate gives a wrong answer',
    speed: 1,
    text: 'Bridge is 4 from School, but its estimate says 9. That puts A* off the best route, and it settles for a cost of 9 where 6 is possible. Step to the end, then change h(Bridge) to 4.',
    view: {
      ...OPENING,
      puzzle: 'graph',
      instance: OVERESTIMATE,
      contestants: [using('a-star', 'estimates'), using('uniform-cost', 'estimates')],
      step: 1,
    },
  },
  {
    title: 'IDA* trades time for memory',
    speed: 1000,
    text: 'IDA* keeps only the path that it is on, and starts again from the top each time its bound rises. Run to the end: it expands more states than A*, but holds a few dozen where A* holds thousands.',
    view: {
      ...OPENING,
      instance: '8 6 7 / 2 5 4 / 3 0 1',
      contestants: [using('ida-star'), using('a-star')],
      picture: 'outline',
      step: 100,
    },
  },
  {
    title: 'Fewest moves is not least cost',
    speed: 30,
    text: 'A shaded cell costs its number to enter. Press Play: BFS wades straight through, and uniform cost goes round for far less. Then set Engine A to A*, which finds that least cost with fewer expansions.',
    view: {
      ...OPENING,
      puzzle: 'grid',
      instance: MARSH,
      contestants: [using('bfs'), using('uniform-cost')],
      brush: 9,
      step: 20,
    },
  },
  {
    title: 'A good answer now, the best one later',
    speed: 100,
    text: 'Anytime searches with ever wider beams, and keeps its best solution. Press Play and watch the chart: the best cost falls from 31, and the lower bound rises from 9. Where they meet, the answer is proved.',
    view: {
      ...OPENING,
      instance: '1 4 5 / 0 2 6 / 7 3 8',
      contestants: [using('anytime', 'linear-conflict')],
      picture: 'chart',
      step: 150,
    },
  },
];

const essenceOf = (view: View) =>
  writeLink({ ...view, step: 0, picture: 'map', brush: undefined, isPredicting: undefined });

/** The lesson whose search is on show, at whatever step. */
export const lessonIn = (view: View): Lesson | undefined =>
  [WELCOME, ...LESSONS].find((lesson) => essenceOf(lesson.view) === essenceOf(view));
