// Marks a class's heuristics, engines and programs. Unlike the rest of this package, it needs Node.
export { candidateOf } from './candidate.js';
export type { Exam } from './exam.js';
export { failed, type Mark } from './mark.js';
export { moduleMarker } from './modules.js';
export { programMarker } from './programs.js';
