import type { JudgeFormat } from '@statespace/core';

export async function judgeFormats(): Promise<Record<string, JudgeFormat<readonly number[]>>> {
  const magicSquare = await import('@statespace/magic-square');
  const eightPuzzle = await import('@statespace/eight-puzzle');
  return { ...magicSquare.judges, ...eightPuzzle.judges };
}
