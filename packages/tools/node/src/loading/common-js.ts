import { compileFunction } from 'node:vm';

/** Whether the source has no syntax that only an ES module may have. Node tells them apart so too. */
export function isCommonJs(source: string): boolean {
  try {
    return Boolean(compileFunction(source, ['exports', 'require', 'module']));
  } catch {
    return false;
  }
}
