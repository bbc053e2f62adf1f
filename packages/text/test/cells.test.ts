import { cellsOf, rowAt } from '@statespace/text/cells';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

test('whatever a CSV library writes is read back', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;\t"\n[]é') });
  const table = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 });
  const property = fc.property(table, fc.constantFrom(',', ';', '\t'), (rows, separator) => {
    const text = Papa.unparse(rows, { delimiter: separator, newline: '\n' });
    let from = 0;
    for (const cells of rows) {
      const row = rowAt(text, from, { separator });
      expect(row).toMatchObject({ cells, hasBadQuotes: false });
      from = row.end;
    }
    expect(from).toBeGreaterThan(text.length);
  });
  fc.assert(property, { seed: 1 });
});

test('spaces may stand round a quoted cell, and a quote inside a plain one', () => {
  expect(cellsOf('A, "B, C" ,5" pipe', { separator: ',' })).toEqual(['A', 'B, C', '5" pipe']);
});

test('brackets hide separators only if asked to', () => {
  const line = 'easy,[1,2],4';
  expect(cellsOf(line, { separator: ',', brackets: true })).toEqual(['easy', '[1,2]', '4']);
  expect(cellsOf(line, { separator: ',' })).toEqual(['easy', '[1', '2]', '4']);
});

test.each(['"A,B', '"A"x,B'])('%j has bad quotes', (line) => {
  expect(rowAt(line, 0, { separator: ',' }).hasBadQuotes).toBe(true);
});
