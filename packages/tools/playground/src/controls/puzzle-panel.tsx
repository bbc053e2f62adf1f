import type { GridProblem } from '@statespace/grid';
import { useMemo, useState } from 'preact/hooks';
import { labelOf, MENUS } from '../view/controls.js';
import { INSTANCE } from '../view/drafts.js';
import { instanceIfValid, PUZZLES, type Offer } from '../view/puzzles.js';
import { FILE } from '../view/setup.js';
import { staleOptions, without } from '../view/stale-options.js';
import { userFiles } from '../view/user-files.js';
import { firstStepOf, toPuzzle } from '../view/transitions.js';
import { RETYPING, TYPING, type ViewProps } from '../view/view.js';
import type { Contents, Failure } from '../worker/messages.js';
import { BoardEditor } from './board-editor.js';
import { CubeEditor } from './cube-editor.js';
import { Fold, Select, TextField } from './fields.js';
import { GridTools } from './grid-tools.js';
import { OptionField } from './option-fields.js';
import { Undo } from './undo.js';
import { useDroppedFile } from './use-dropped-file.js';

/** The field for the instance's text, and the option that has a field beside it. */
const FIELDS: Record<Offer['kind'], { label: string; rows?: number; beside?: [string, string] }> = {
  sliding: { label: 'Start', beside: ['goal', 'blank-last, blank-first, snail, a board'] },
  magic: { label: 'Target, clockwise', beside: ['start', '1 2 3 4 5 6 7 8'] },
  graph: { label: 'Edges and estimates', rows: 11 },
  grid: { label: 'Map', rows: 6 },
  typed: { label: 'Instance' },
};

interface Props extends ViewProps {
  contents: Contents | undefined;
  fault: Failure | undefined;
}

export function PuzzlePanel(props: Props) {
  const { view, change, contents } = props;
  const { kind, moves: usualMoves } = PUZZLES[view.puzzle];
  const namesTiles = kind === 'sliding' && view.variations.moveNames === 'tile';
  const moves = namesTiles ? 'A move names the tile that slides, and its direction.' : usualMoves;
  const hasFile = (userFiles.puzzle ?? '') in userFiles.sources;
  const labels = Object.entries(PUZZLES)
    .filter(([name]) => name !== FILE || hasFile || view.puzzle === FILE)
    .map(([name, { label }]) => [name, name === FILE && hasFile ? userFiles.puzzle : label]);
  const takesInstance = PUZZLES[view.puzzle].definition ?? contents?.takesInstance;
  return (
    <section class={`panel settings ${kind}-settings`} aria-label="Instance and puzzle">
      <div class="beside">
        <Select<string>
          label="Puzzle"
          value={view.puzzle}
          choices={Object.fromEntries(labels)}
          onChange={(next) => change(toPuzzle(view, next))}
        />
        {takesInstance && <Undo {...{ view, change }} draft={INSTANCE} what="the instance" />}
      </div>
      {takesInstance && <InstanceFields {...props} />}
      {moves && <p class="hint">{moves}</p>}
    </section>
  );
}

function InstanceFields({ view, change, contents, fault }: Props) {
  const { puzzle, instance, pick, variations } = view;
  const { kind, first, cubeSide } = PUZZLES[puzzle];
  const { label, rows, beside } = FIELDS[kind];
  const { instances = [], remarks = [], examples = {}, options = {} } = contents ?? {};
  const problem = useMemo(
    () => (kind === 'typed' && !cubeSide ? undefined : instanceIfValid(view)),
    [puzzle, instance, pick, variations],
  );
  const [cleared, setCleared] = useState({ instance, names: [] as string[] });
  const gone = cleared.names.filter((name) => cleared.instance === instance && !variations[name]);
  const pose = (instance: string, gesture?: unknown) => {
    const names = gesture === TYPING ? [] : staleOptions(view, instance);
    file.forget();
    // The note stays up while the new text is still being typed.
    setCleared({ instance, names: gesture === TYPING ? gone : names });
    const step = firstStepOf(view);
    change({ instance, variations: without(variations, names), pick: undefined, step }, gesture);
  };
  const clearing = `Cleared the options of the last text: ${gone.map(labelOf).join(', ')}.`;
  const file = useDroppedFile((text) => pose(text));
  const others = Object.keys(options).filter(
    (name) => !beside && (kind === 'typed' || !(name in MENUS)),
  );
  const isOfOption = others.includes(fault?.field ?? '') || (beside && fault?.field === beside[0]);
  const fields = { view, change, fault };

  return (
    <>
      {(kind === 'sliding' || kind === 'magic') && <BoardEditor {...{ view, problem, pose }} />}
      {cubeSide && <CubeEditor {...{ view, problem }} onPaint={(text) => pose(text, TYPING)} />}
      {kind === 'grid' && <GridTools {...{ view, change }} problem={problem as GridProblem} />}
      <TextField
        label={label}
        rows={
          rows ??
          Math.min(
            5,
            Math.max(instance.split('\n').length, Math.min(3, Math.ceil(instance.length / 24))),
          )
        }
        value={instance}
        placeholder={examples.standIn}
        fault={file.fault ?? (isOfOption ? undefined : fault?.message)}
        onChange={(text, isNewText) => pose(text, isNewText ? RETYPING : TYPING)}
      />
      {[file.remark ?? [], gone.length > 0 ? clearing : [], remarks].flat().map((remark) => (
        <p key={remark} class="hint remark">
          {remark}
        </p>
      ))}
      {(instances.length > 1 || pick) && (
        <Select<string>
          label="Which of them"
          value={String(pick ?? 1)}
          choices={Object.fromEntries(instances.map((name, at) => [at + 1, name]))}
          onChange={(number) => change({ pick: Number(number), step: firstStepOf(view) })}
        />
      )}
      {kind === 'graph' && (
        <p class="hint">
          <code>A - B: 5</code> is two-way, <code>A &gt; B: 5</code> one-way, and{' '}
          <code>h(A) = 3</code> an estimate.
        </p>
      )}
      {beside ? (
        <OptionField
          {...fields}
          name={beside[0]}
          placeholder={beside[1]}
          option={{ kind: 'text' }}
        />
      ) : (
        <div class="buttons wrapping">
          {examples.shuffled && <button onClick={() => pose(examples.shuffled!)}>Shuffle</button>}
          {examples.random && <button onClick={() => pose(examples.random!)}>Random</button>}
          <label class="button" title="Or drop a file on the page">
            Open a file
            <input type="file" onChange={({ currentTarget }) => file.openChosen(currentTarget)} />
          </label>
          {kind === 'graph' && instance !== first.instance && (
            <button onClick={() => pose(first.instance)}>Load the map of Romania</button>
          )}
        </div>
      )}
      {others.length > 0 && (
        <Fold
          summary="Options"
          isInUse={others.some((name) => variations[name] || fault?.field === name)}
        >
          {others.map((name) => (
            <OptionField key={name} {...fields} name={name} option={options[name]} />
          ))}
        </Fold>
      )}
    </>
  );
}
