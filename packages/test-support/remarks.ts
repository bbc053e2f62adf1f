import type { Remark } from '@statespace/core';
import fc from 'fast-check';

/** What a reader gives, beside its notes as `LINE: TEXT` and its summary. */
export function withRemarks<T>(read: (tell: (remark: Remark) => void) => T) {
  const remarks: Remark[] = [];
  const value = read((remark) => remarks.push(remark));
  return {
    value,
    notes: remarks.filter((each) => !each.isSummary).map(({ line, text }) => `${line}: ${text}`),
    summary: remarks.find((each) => each.isSummary)?.text,
  };
}

const DEBRIS = [...'x K?-;,#"\t.', 'n/a', '#VALUE!', 'word', ' note ', 'é', ''];

/**
 * One of these rows with a slip in it, but still holding something. A slip that puts the sign of a
 * comment first is left out: the file then means to do without the row.
 */
export const damagedRow = (rows: readonly string[]) =>
  fc
    .record({
      row: fc.nat(rows.length - 1),
      place: fc.nat(),
      cut: fc.oneof(fc.nat(2), fc.nat(30)),
      debris: fc.constantFrom(...DEBRIS),
    })
    .map(({ row, place, cut, debris }) => {
      const at = place % (rows[row].length + 1);
      return { row, content: rows[row].slice(0, at) + debris + rows[row].slice(at + cut) };
    })
    .filter(
      ({ row, content }) => /\w/.test(content) && (rows[row][0] === '#' || !/^\s*#/.test(content)),
    );
