export { textWidth, type Box, type Point, type Size } from './geometry.js';
export { layOut, layOutAs, type Layout, type Place, type Road, type Sketch } from './layout.js';
export { loadGraphviz, type Graphviz } from './graphviz.js';
export { graphSvg } from './svg.js';
