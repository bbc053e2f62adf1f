import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Switch } from '../controls/fields.js';
import { Icon } from '../controls/icon.js';
import { counted } from '../figures.js';
import type { Report } from '../lane/lane.js';
import { hasTiles } from '../view/puzzles.js';
import { OWN } from '../view/setup.js';
import { toOwnHeuristic, toPuzzle } from '../view/transitions.js';
import type { ViewProps } from '../view/view.js';
import { Face } from '../watch/face.js';
import type { Editor } from './editor.js';

interface Props extends ViewProps {
  ranCode: string | undefined;
  /** What the check has found. */
  report: Report;
  onRun(): void;
}

/** The editor, with the verdict of `check` beside it. */
export function Workbench({ view, change, ranCode, report, onRun }: Props) {
  const { holder, isShown, hasFailed } = useEditor(view.code, (code) => change({ code }));
  function runOnCtrlEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun();
  }
  return (
    <div class="workbench">
      <section class="panel code">
        <div class="panel-head">
          <h2>Your code</h2>
          <Switch
            label="What to write"
            value={view.puzzle === OWN ? 'problem' : 'heuristic'}
            choices={{ heuristic: 'A heuristic', problem: 'A whole problem' }}
            onChange={(what) =>
              change(what === 'problem' ? toPuzzle(view, OWN) : toOwnHeuristic(view))
            }
          />
          <button
            class="primary"
            title="Run and check (Ctrl Enter)"
            disabled={!isShown}
            onClick={onRun}
          >
            <Icon name="play" /> Run
          </button>
        </div>
        {hasFailed && <p class="notice fault">The editor could not be loaded. Reload the page.</p>}
        <div class="editor" ref={holder} onKeyDownCapture={runOnCtrlEnter} />
      </section>
      <section class="panel verdict">
        <div class="panel-head">
          <h2>Check</h2>
          {ranCode !== undefined && ranCode !== view.code && (
            <span class="hint">edited since the last run</span>
          )}
        </div>
        <div class="scroller" tabIndex={0} role="status" aria-label="The verdict">
          {ranCode === undefined ? (
            <p>
              Nothing has run yet. The code has{' '}
              {counted(view.code.trimEnd().split('\n').length, 'line')}; if it came in a link, read
              them all before you press Run.
            </p>
          ) : (
            <Findings report={report} isTiles={hasTiles(view.puzzle)} />
          )}
        </div>
      </section>
    </div>
  );
}

function Findings({ report, isTiles }: { report: Report; isTiles: boolean }) {
  const { verdict, failure, isStopped } = report;
  if (failure) return <p class="fault">{failure.message}</p>;
  if (!verdict) return <p>{isStopped ? 'Stopped before the check ended.' : 'Checking…'}</p>;
  return (
    <>
      <p class={`outcome ${verdict.ok ? 'passed' : 'failed'}`}>
        {verdict.ok ? '✓ No errors found' : '✗ The check found an error'}
      </p>
      {verdict.findings.map(({ title, severity, message, face }) => (
        <div key={title} class={`finding ${severity}`}>
          <h3>{title}</h3>
          {face !== undefined && <Face face={face} isTiles={isTiles} />}
          <p>{message}</p>
        </div>
      ))}
      <p class="hint">{verdict.summary}</p>
    </>
  );
}

function useEditor(code: string, onChange: (code: string) => void) {
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | 'failed'>();
  const latest = useRef(onChange);
  latest.current = onChange;
  useEffect(() => {
    const parent = holder.current!;
    const opening = import('./editor.js').then(({ openEditor }) =>
      openEditor(parent, (text) => latest.current(text)),
    );
    opening.then(setEditor, () => setEditor('failed'));
    return () =>
      void opening.then(
        (opened) => opened.destroy(),
        () => {},
      );
  }, []);
  useLayoutEffect(() => {
    if (editor !== 'failed') editor?.show(code);
  }, [editor, code]);
  return { holder, isShown: typeof editor === 'object', hasFailed: editor === 'failed' };
}
