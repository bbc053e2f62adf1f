// What `npm start` shows: the two classic puzzles, solved by every engine.
import { distanceTable, engines } from 'statespace';
import { eightPuzzle, manhattan, puzzle as sliding } from 'statespace/eight-puzzle';
import { magicSquare, pattern, puzzle as magic } from 'statespace/magic-square';
import { aligned, whole } from '../benchmarks/harness/report.js';

/** Iterative deepening has no heuristic, and would keep everyone waiting over 31 moves. */
const MAX_NODES = 5_000_000;

function show(title, puzzle, problem, heuristic) {
  const [start, goal] = [problem.start, ...problem.goals].map((board) =>
    puzzle.draw(board, problem).split('\n'),
  );
  console.log(`${title}\n`);
  start.forEach((row, at) => console.log(`  ${row}  ${at === 1 ? '->' : '  '}  ${goal[at]}`));

  // A heuristic builds its tables at its first call, which is no part of any search.
  heuristic(problem.start, problem);
  const results = new Map();
  for (const [name, engine] of engines) {
    results.set(name, engine(problem, { heuristic, maxNodes: MAX_NODES }));
  }
  const table = distanceTable(problem);
  results.set('table', { ...table.solve(problem.start), stats: table.stats });

  console.log(`\n  moves: ${results.get('bfs').moves.join('')}\n`);
  const rows = [...results].map(([name, { status, moves, guarantee = '', stats }]) => [
    name,
    status === 'solved' ? whole(moves.length) : 'stopped',
    guarantee,
    ...[stats.expanded, stats.generated, stats.stored].map(whole),
    stats.ms.toFixed(1),
  ]);
  const header = ['engine', 'moves', 'guarantee', 'expanded', 'generated', 'stored', 'ms'];
  console.log(`${aligned([header, ...rows]).replace(/^/gm, '  ')}\n`);
}

show(
  'A magic square. A swaps the rows, B shifts them right, C turns the middle four.',
  magic,
  magicSquare('2 6 8 4 5 7 3 1'),
  pattern,
);
show(
  'A hardest eight-puzzle. Moves say where the blank goes; the heuristic is Manhattan distance.',
  sliding,
  eightPuzzle('867/254/3x1'),
  manhattan,
);
console.log(`A search is stopped after ${whole(MAX_NODES)} expansions.`);
console.log('Next: npx statespace solve eight-puzzle 647850321 --steps');
