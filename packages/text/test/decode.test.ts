import { decodeText } from '@statespace/text/decode';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const TEXT = '# 八数码\r\n１，2 3\r\n#$ @. é\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 as PowerShell writes it', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16()],
])('%s is decoded and otherwise left alone', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each([
  ['', ''],
  ['4772f6df65', 'Größe'],
  ['4dfc6e6368656e3b8a6b6f64613b80', 'München;Škoda;€'],
  ['b0cbcafdc2eb0aa3b1a3ac32', '八数码\n１，2'],
])('the bytes "%s" from a Windows editor are "%s"', (hex, text) => {
  expect(decodeText(Buffer.from(hex, 'hex'))).toBe(text);
});

test.each([
  ['Liège,Namur,5\n', 'latin1'],
  ['Liège,Namur,5\n', 'utf8'],
  ['BMW,Audi,5\n', 'utf8'],
  ['MZ,Liège,5\n', 'utf8'],
] as const)('%j in %s is not taken for something else', (text, encoding) => {
  expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test('an accent far into a file counts', () => {
  const text = `${'a,b,1\n'.repeat(100_000)}Liège,a,1`;
  expect(decodeText(Buffer.from(text, 'latin1')).slice(-9)).toBe('Liège,a,1');
});

test.each([
  ['a workbook', '504b030414000600', /workbook.*CSV/],
  ['an image', '89504e470d0a1a0a0000000d49484452', /not text/],
  ['UTF-32', 'fffe000031000000', /not text.*UTF-8/],
  ['UTF-16 cut short', 'fffe310032', /not text/],
])('%s is refused with a remedy', (_, hex, message) => {
  expect(() => decodeText(Buffer.from(hex, 'hex'))).toThrow(message);
});

test('a file past the limit is refused', () => {
  expect(() => decodeText(new Uint8Array(2 ** 28 + 1))).toThrow(/limit of 256 MiB/);
});

test('any bytes give text or an InputError', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    let text = '';
    try {
      text = decodeText(bytes);
    } catch (error) {
      expect(error).toHaveProperty('name', 'InputError');
    }
    expect(text).not.toContain('\0');
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [
    'Москва,Тверь,5 in Windows-1251',
    Buffer.from('cceef1eae2e02cd2e2e5f0fc2c350a', 'hex'),
    /Windows-1252|GB18030/,
  ],
  [
    'Łódź,Kraków in Windows-1250',
    Buffer.from('a3f3649f2c4b72616bf377', 'hex'),
    /Windows-1252|GB18030/,
  ],
  ['UTF-16', utf16('\ufeffA,B,5'), /UTF-16LE/],
])('the encoding that is assumed for %s is named', (_, bytes, name) => {
  const notes: string[] = [];
  decodeText(bytes, (note) => notes.push(note));
  expect(notes).toEqual([expect.stringMatching(name)]);
});

test.each(['', 'A,B,5', TEXT, `\ufeff${TEXT}`])('nothing is said of %j in UTF-8', (text) => {
  const notes: string[] = [];
  decodeText(Buffer.from(text), (note) => notes.push(note));
  expect(notes).toEqual([]);
});
