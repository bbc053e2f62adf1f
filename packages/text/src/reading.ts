export { ReadReport, type Tell } from './read-report.js';
export { abridged, cite, isClosing, LINE_END, linesOf, type Line } from './lines.js';
