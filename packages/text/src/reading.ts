export { ReadReport, type Tell } from './read-report.js';
export { abridged, cite, isClosing, isFence, LINE_END, linesOf, type Line } from './lines.js';
