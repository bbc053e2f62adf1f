// The two parts of a view that are the reader's work: the instance, and the code.
import { TEMPLATES } from '../code/templates.js';
import { LESSONS } from './lessons.js';
import { PUZZLES } from './puzzles.js';
import { userFiles } from './user-files.js';
import { FILE } from './setup.js';
import { keep, seal, versionsIn } from './versions.js';
import { roleOfCode, type View } from './view.js';

export interface Draft {
  /** Where its versions are kept. None, if the view has no such part. */
  slotOf(view: View): string | undefined;
  partOf(view: View): Partial<View>;
  /** What it is before the reader has touched it. */
  firstFor(view: View): Partial<View>;
}

export const INSTANCE: Draft = {
  slotOf: ({ puzzle }) => `instance ${puzzle === FILE ? userFiles.puzzle : puzzle}`,
  partOf: ({ instance, variations }) => ({ instance, variations }),
  firstFor: ({ puzzle }) =>
    puzzle === FILE
      ? { instance: userFiles.instance ?? '', variations: userFiles.options ?? {} }
      : { instance: PUZZLES[puzzle].first.instance, variations: {} },
};

export const CODE: Draft = {
  slotOf(view) {
    const role = roleOfCode(view);
    return role === 'heuristic' ? `heuristic ${view.puzzle}` : role;
  },
  partOf: ({ code }) => ({ code }),
  firstFor(view) {
    const role = roleOfCode(view)!;
    return { code: TEMPLATES[role === 'heuristic' ? PUZZLES[view.puzzle].kind : role] };
  },
};

const textOf = (draft: Draft, view: View) => JSON.stringify(draft.partOf(view));

export function keepDrafts(view: View, gesture?: unknown): void {
  if (view.isEmbedded) return;
  for (const draft of [INSTANCE, CODE]) {
    const slot = draft.slotOf(view);
    const isEmpty = draft === CODE && view.code.trim() === '';
    if (slot && !isEmpty) keep(slot, textOf(draft, view), gesture);
  }
}

export function sealDrafts(view: View, drafts = [INSTANCE, CODE]): void {
  for (const draft of drafts) seal(draft.slotOf(view));
}

/** Where a change leads to another puzzle or kind of code, brings back what the reader had there. */
export function withDrafts(before: View, after: View): View {
  const ofLessons = LESSONS.map(({ view }) => textOf(INSTANCE, view));
  return [INSTANCE, CODE].reduce((view, draft) => {
    const slot = draft.slotOf(view);
    if (!slot || slot === draft.slotOf(before)) return view;
    const text = versionsIn(slot).findLast((version) => !ofLessons.includes(version));
    return { ...view, ...(text ? JSON.parse(text) : draft.firstFor(view)) };
  }, after);
}

/** The version before the one on show, or the one after it. */
export function versionBeside(draft: Draft, view: View, by: 1 | -1): Partial<View> | undefined {
  const versions = versionsIn(draft.slotOf(view) ?? '');
  const at = versions.indexOf(textOf(draft, view));
  const text = versions[(at < 0 ? versions.length : at) + by];
  return text === undefined ? undefined : JSON.parse(text);
}
