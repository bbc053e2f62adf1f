import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Switch } from '../controls/fields.js';
import { Icon } from '../controls/icon.js';
import { Undo } from '../controls/undo.js';
import { counted } from '@statespace/text';
import type { Report } from '../client/worker-client.js';
import { useLatest } from '../use-latest.js';
import { CODE } from '../view/drafts.js';
import { toCode } from '../view/transitions.js';
import { RETYPING, roleOfCode, TYPING, type ViewProps } from '../view/view.js';
import { Face } from '../watch/face.js';
import type { Editor, OnEdit } from './editor.js';

interface Props extends ViewProps {
  ranCode: string | undefined;
  /** What the check has found. */
  report: Report;
  onRun(): void;
}

/** The editor, with the verdict of `check` beside it. */
export function Workbench({ view, change, ranCode, report, onRun }: Props) {
  const { holder, isShown, hasFailed } = useEditor(
    view.code,
    CODE.slotOf(view),
    (code, isNewText) => change({ code }, isNewText ? RETYPING : TYPING),
  );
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
          <Undo {...{ view, change }} draft={CODE} what="the code" />
          <Switch
            label="What to write"
            value={roleOfCode(view)!}
            choices={{ heuristic: 'A heuristic', problem: 'A whole problem', engine: 'An engine' }}
            onChange={(role) => change(toCode(view, role))}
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
            <Findings report={report} />
          )}
        </div>
      </section>
    </div>
  );
}

function Findings({ report }: { report: Report }) {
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
          {verdict.medium ? (
            face !== undefined && <Face face={face} medium={verdict.medium} />
          ) : (
            <pre class="face-text">{face}</pre>
          )}
          <p>{message}</p>
        </div>
      ))}
      <p class="hint">{verdict.summary}</p>
    </>
  );
}

function useEditor(code: string, slot: string | undefined, onEdit: OnEdit) {
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | 'failed'>();
  const latest = useLatest(onEdit);
  useEffect(() => {
    const parent = holder.current!;
    const opening = import('./editor.js').then(({ openEditor }) =>
      openEditor(parent, (...edit) => latest.current(...edit)),
    );
    opening.then(setEditor, () => setEditor('failed'));
    return () =>
      void opening.then(
        (opened) => opened.destroy(),
        () => {},
      );
  }, []);
  useLayoutEffect(() => {
    if (editor !== 'failed') editor?.show(code, slot);
  }, [editor, code, slot]);
  return { holder, isShown: typeof editor === 'object', hasFailed: editor === 'failed' };
}
