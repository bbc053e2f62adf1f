export type { Board, BoardFormat, BoardSource } from './board.js';
export { drawBoard } from './draw-board.js';
export { readBoard, readBoards } from './read-boards.js';
