// One file, so that these share one browser and one server.
import './in-browser/searching.js';
import './in-browser/own-code.js';
import './in-browser/keeping-work.js';
import './in-browser/reading-it.js';
import './in-browser/predicting.js';
import './in-browser/any-puzzle.js';
import './in-browser/editing.js';
import './in-browser/graph-map.js';
import './in-browser/telling-the-truth.js';
import './in-browser/printed-quiz.js';
import './in-browser/improving.js';
import './in-browser/pictures.js';
