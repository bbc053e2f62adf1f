// The worker's side of the page, run without a browser.
import { readLink } from '../src/view/link.js';
import type { RunSetup } from '../src/view/setup.js';
import { setupOf, type View } from '../src/view/view.js';
import type { Frame, Target } from '../src/worker/messages.js';
import { Projector, type FrameSource } from '../src/worker/projector.js';
import { Reading } from '../src/worker/reading.js';
import { subjectOf } from '../src/worker/subject.js';
import { Timeline } from '../src/worker/timeline.js';
import { exportsOf } from '../src/worker/user-code.js';

export const ROMANIA = 'puzzle=graph&instance=romania&heuristic=estimates';
export const graph = (text: string) => `puzzle=graph&instance=${encodeURIComponent(text)}`;

export const setupsIn = (view: View, code?: string) =>
  view.contestants.map((one) => setupOf(view, one, code)!);
export const setupAt = (fields: string, code?: string) =>
  setupsIn(readLink(`v=2&${fields}`), code)[0];

export function readingOf(setup: RunSetup): Reading {
  const files = Object.entries(setup.sources).map(([name, source]) => [
    name,
    exportsOf(source, (text) => (0, eval)(`(${text})`)),
  ]);
  return new Reading(setup, Object.fromEntries(files));
}

export function subjectFor(setup: RunSetup) {
  const reading = readingOf(setup);
  return subjectOf(reading, reading.problem());
}

function sourceFor(setup: RunSetup): FrameSource {
  const subject = subjectFor(setup);
  return subject.isUnobserved ? new Timeline(subject) : new Projector(subject);
}

export const projectorFor = (fields: string, code?: string) => sourceFor(setupAt(fields, code));

/** `source` may be the fields of a link. */
export function frameAt(
  source: string | RunSetup | FrameSource,
  step: number,
  eventIndex?: Target['eventIndex'],
) {
  const setup = typeof source === 'string' ? setupAt(source) : source;
  const projector = 'approach' in setup ? setup : sourceFor(setup);
  for (;;) {
    const { frame, arrived } = projector.approach({ step, eventIndex });
    if (arrived) return frame as Frame;
  }
}
