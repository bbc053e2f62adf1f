import type { AnyProblem as Problem } from '@statespace/solver';
import { optionsOf, PUZZLES } from '../view/puzzles.js';
import type { View } from '../view/view.js';
import { Board, tilesOf } from '../watch/board.js';

interface Props {
  view: View;
  /** Absent while the typed board is at fault. */
  problem: Problem | undefined;
  pose(instance: string): void;
}

const SHUFFLE_MOVES = { sliding: 16, magic: 9 };
const KEYS: Record<string, Record<string, string>> = {
  sliding: { ArrowUp: 'u', ArrowLeft: 'l', ArrowRight: 'r', ArrowDown: 'd' },
  magic: { a: 'A', b: 'B', c: 'C', A: 'A', B: 'B', C: 'C' },
};

/** A board to play by hand. It is the start of a sliding puzzle, or the target of a magic square. */
export function BoardEditor({ view, problem, pose }: Props) {
  const offer = PUZZLES[view.puzzle];
  const [puzzle, kind] = [offer.definition!, offer.kind as 'sliding' | 'magic'];
  const boardIn = (posed: Problem) => (kind === 'magic' ? posed.goals![0] : posed.start);
  const faceIn = (posed: Problem, board: unknown) => puzzle.draw!(board, posed);
  const setBoard = (posed: Problem, board: unknown) =>
    pose(puzzle.print!({ ...posed, start: board, goals: [board] }));

  const options = optionsOf(view, puzzle);
  const solved = (() => {
    try {
      return puzzle.solved!(options);
    } catch {
      return undefined;
    }
  })();

  function shuffle(posed: Problem) {
    const walk = [posed.start];
    while (walk.length <= SHUFFLE_MOVES[kind]) {
      const here = walk.at(-1);
      const next = [...posed.moves(here)]
        .map((move) => posed.apply(here, move))
        .filter((board) => String(board) !== String(walk.at(-2)));
      walk.push(next[Math.floor(Math.random() * next.length)]);
    }
    setBoard(posed, walk.at(-1));
  }

  const legal = problem ? [...problem.moves(boardIn(problem))] : [];
  const after = (move: unknown) => problem!.apply(boardIn(problem!), move);
  function play(move: unknown) {
    if (legal.includes(move)) setBoard(problem!, after(move));
  }
  function slide(cell: number) {
    play(legal.find((move) => tilesOf(faceIn(problem!, after(move))).flat()[cell] === '.'));
  }

  const help =
    kind === 'magic' ? 'Press A, B or C.' : 'Click a tile, or move the blank with the arrow keys.';
  return (
    <div class="board-editor">
      <div
        class="playable"
        role="application"
        aria-label={`Play the board. ${help}`}
        title={help}
        tabIndex={0}
        onKeyDown={(event) => {
          const move = KEYS[kind][event.key];
          if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
          event.preventDefault();
          play(move);
        }}
      >
        {problem ? (
          <Board
            face={faceIn(problem, boardIn(problem))}
            onPick={kind === 'sliding' ? slide : undefined}
          />
        ) : (
          <span class="no-board">?</span>
        )}
      </div>
      <div class="buttons">
        {kind === 'magic' && (
          <div class="buttons">
            {['A', 'B', 'C'].map((move) => (
              <button
                key={move}
                aria-label={`Move ${move}`}
                disabled={!problem}
                onClick={() => play(move)}
              >
                {move}
              </button>
            ))}
          </div>
        )}
        <button title="A few moves from solved" disabled={!solved} onClick={() => shuffle(solved!)}>
          Shuffle
        </button>
        <button
          title="Any solvable board"
          disabled={!solved}
          onClick={() => pose(puzzle.print!(puzzle.random!(Math.random, options)))}
        >
          Random
        </button>
        <button disabled={!solved} onClick={() => setBoard(solved!, solved!.start)}>
          Solved
        </button>
      </div>
    </div>
  );
}
