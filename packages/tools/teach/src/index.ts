export { notesOf, type EngineNotes } from './engine-notes.js';
export { traitsOf } from './layouts.js';
export { Meetings } from './meetings.js';
export {
  narrate,
  type Circumstances,
  type EventToNarrate,
  type NarratedKind,
} from './narration.js';
export { isRunBy, pseudocodeOf, timesRun } from './pseudocode.js';
export { label } from './state-text.js';
export { StepReducer, type StepEvent } from './steps.js';
export { ruleClauses, whyBehind } from './wording.js';
