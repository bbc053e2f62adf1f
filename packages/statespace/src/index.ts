/**
 * Describe a puzzle once as a {@link SearchProblem}, and every engine and table works on it.
 * This module runs in Node and in browsers.
 *
 * @module statespace
 */
export * from '@statespace/core';
export { drawBoard, readBoard, readBoards } from '@statespace/boards';
export type { Board, BoardFormat, BoardSource } from '@statespace/boards';
export { check, verify } from '@statespace/check';
export type {
  CheckOptions,
  CheckReport,
  Finding,
  FindingKind,
  HeuristicComparison,
  HeuristicQuality,
  TwinCoverage,
  Verdict,
  VerifyOptions,
} from '@statespace/check';
