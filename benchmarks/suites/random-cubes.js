import { anytime } from 'statespace';
import { rubiksCube } from 'statespace/permutation';
import { times } from '../harness/report.js';
import { compileYardstick, yardstick } from '../harness/yardstick.js';
import { korfBoards } from '../workloads/fifteen-puzzles.js';
import { seeded } from '../workloads/seeded.js';

/** The yardstick's time where there is no compiler to measure it with. */
const USUAL_UNIT_MS = 1600;

/** Scrambles so long that the cubes are as good as random. Their lengths differ, for either parity. */
function scrambles(count) {
  const random = seeded(1992);
  const turn = () => 'URFDLB'[Math.floor(random() * 6)];
  return Array.from({ length: count }, (_, at) => Array.from({ length: 300 + at }, turn).join(' '));
}

const problemsOf = (texts) => [...rubiksCube.parse(texts.join('\n'), {})].map((it) => it.problem);
const meanOf = ({ costs }) => (costs.reduce((sum, cost) => sum + cost) / costs.length).toFixed(1);

function firstWithin(most, problem) {
  const enough = new AbortController();
  const onSolution = ({ cost }) => cost <= most && enough.abort();
  return anytime(problem, { onSolution, signal: enough.signal }).best.cost;
}

/** Sets up the solving of some cubes, once a cube that is not among them has had the tables built. */
function ours(count, solve) {
  const [spare, ...problems] = problemsOf(scrambles(count + 1));
  firstWithin(Infinity, spare);
  return () => ({ costs: problems.map(solve), isExempt: true });
}

// Version 1.1.0 gives the same solutions as the later ones, which depend on the whole of npm. Its own
// limit of 22 moves is kept, because it is slower when it is allowed 24.
async function cubejs(count) {
  const { default: Cube } = await import('cubejs');
  await import('cubejs/lib/solve.js');
  Cube.initSolver();
  const [spare, ...cubes] = scrambles(count + 1).map((scramble) => new Cube().move(scramble));
  spare.solve();
  return () => ({ costs: cubes.map((cube) => cube.solve().split(' ').length), isExempt: true });
}

function unitMs() {
  if (!compileYardstick()) return USUAL_UNIT_MS;
  return yardstick('ida-star', korfBoards(1))()().ms;
}

export const randomCubes = {
  'cube-first': {
    title: 'A first solution of at most 24 moves for 40 random cubes, with the tables built',
    rounds: 2,
    contestants: {
      cubejs: () => cubejs(40),
      anytime: () => ours(40, (problem) => firstWithin(24, problem)),
    },
    findings: ({ anytime, cubejs }) => [
      `${times(anytime, cubejs)} the time of cubejs, for ${meanOf(anytime)} moves to its ${meanOf(cubejs)}`,
    ],
  },
  'cube-moves': {
    title: "Twelve random cubes, each given 0.6 of the yardstick's time, with the tables built",
    rounds: 1,
    contestants: {
      cubejs: () => cubejs(12),
      anytime() {
        const timeoutMs = 0.6 * unitMs();
        return ours(12, (problem) => anytime(problem, { timeoutMs }).best.cost);
      },
    },
    findings: ({ anytime, cubejs }) => [
      `a mean of ${meanOf(anytime)} moves, and ${meanOf(cubejs)} for cubejs, which stops at its first`,
    ],
  },
};
