export { textWidth, type Box, type Point, type Size } from './geometry.js';
export { layOut, withNodeAt, type Layout, type Place, type Road } from './layout.js';
export { loadGraphviz, type Graphviz } from './graphviz.js';
export { graphSvg } from './svg.js';
