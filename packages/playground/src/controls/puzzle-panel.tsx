import type { GridProblem } from '@statespace/grid';
import { useMemo } from 'preact/hooks';
import { instanceIfValid, PUZZLES, type PuzzleName } from '../view/puzzles.js';
import type { Variations } from '../view/setup.js';
import { toPuzzle } from '../view/transitions.js';
import type { ViewProps } from '../view/view.js';
import type { Failure } from '../worker/messages.js';
import { BoardEditor } from './board-editor.js';
import { Select, TextField } from './fields.js';
import { withWalls } from './grid-edits.js';

const LABELS = Object.fromEntries(
  Object.entries(PUZZLES).map(([name, { label }]) => [name, label]),
) as Record<PuzzleName, string>;

const SHARE_OF_WALLS = 0.25;

export function PuzzlePanel({ view, change, fault }: ViewProps & { fault: Failure | undefined }) {
  const { puzzle, instance, variations } = view;
  const { kind, first } = PUZZLES[puzzle];
  const problem = useMemo(() => instanceIfValid(view), [puzzle, instance, variations]);
  const pose = (instance: string) => change({ instance, step: 0 });
  const vary = (name: keyof Variations) => (value: string) =>
    change({ variations: { ...variations, [name]: value }, step: 0 });
  const where = fault?.line && instance.trim().includes('\n') ? `Line ${fault.line}: ` : '';
  const text = (label: string, rows: number) => (
    <TextField
      {...{ label, rows }}
      value={instance}
      fault={fault && where + fault.message}
      onChange={pose}
    />
  );
  const wallsAt = (share: number) =>
    pose(withWalls(problem as GridProblem, () => Math.random() < share));

  return (
    <section class={`panel settings ${kind}-settings`} aria-label="Instance">
      <Select
        label="Puzzle"
        value={puzzle}
        choices={LABELS}
        onChange={(next) => change(toPuzzle(view, next))}
      />
      {(kind === 'sliding' || kind === 'magic') && <BoardEditor {...{ view, problem, pose }} />}
      {kind === 'sliding' && (
        <>
          {text(
            'Start',
            Math.min(5, Math.max(instance.split('\n').length, instance.length > 28 ? 2 : 1)),
          )}
          <TextField
            label="Goal"
            value={variations.goal}
            placeholder="blank-last, blank-first, snail, a board"
            onChange={vary('goal')}
          />
        </>
      )}
      {kind === 'magic' && (
        <>
          {text('Target, clockwise', Math.min(3, instance.split('\n').length))}
          <TextField
            label="Start"
            value={variations.start}
            placeholder="1 2 3 4 5 6 7 8"
            onChange={vary('start')}
          />
        </>
      )}
      {kind === 'graph' && (
        <>
          {text('Edges and estimates', 14)}
          <p class="hint">
            <code>A - B: 5</code> is two-way, <code>A &gt; B: 5</code> one-way, and{' '}
            <code>h(A) = 3</code> an estimate.
          </p>
        </>
      )}
      {kind === 'grid' && (
        <>
          <p class="hint">
            Drag on the map to draw or erase walls, or to move S and G. By keyboard: the arrows,
            then Space, S or G.
          </p>
          <div class="buttons">
            <button disabled={!problem} onClick={() => wallsAt(SHARE_OF_WALLS)}>
              Random walls
            </button>
            <button disabled={!problem} onClick={() => wallsAt(0)}>
              Clear walls
            </button>
          </div>
          <Select
            label="Moves"
            value={variations.ways ?? '8'}
            choices={{ 4: 'Four ways', 8: 'Eight ways' }}
            onChange={vary('ways')}
          />
          {text('Map', 8)}
        </>
      )}
      {kind === 'graph' && instance !== first.instance && (
        <button onClick={() => pose(first.instance)}>Load the map of Romania</button>
      )}
    </section>
  );
}
