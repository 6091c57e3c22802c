import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectResultOrCodedError } from '../../../../test/support/conformance.js';
import { faultOf } from '../../../../test/support/faults.js';
import { parseGrid } from './grid.js';

const CELLS = [
  ['', '', ''],
  ['a', 'ñ', 'ch'],
  ['', 'x', ''],
];
const PLAIN = '...\nañ[ch]\n.x.\n';

it.each([
  ['side by side', PLAIN],
  ['as printed', '- - -\na ñ [ch]\n- x -'],
  ['aligned', '  _  _  _\n  a  ñ  [ch]  \n  _  x  _'],
  ['with commas', ',,\na,ñ,[ch]\n,x,\n'],
  ['with padded, quoted cells', '"", "", ""\n"a", "ñ", "[ch]"\n"", "x", ""'],
  ['with quotes and spaces', '"" "" ""\n"a" "ñ" "[ch]"\n"" "x" ""'],
  ['with semicolons', 'sep=;\n;;\na;ñ;[ch]\n;x;'],
  ['with tabs', '\t\t\na\tñ\t[ch]\n\tx\t\n'],
  ['with bars', '||\na|ñ|[ch]\n|x|'],
  ['with a border', '|   |   |   |\n| a | ñ | [ch] |\n|   | x |   |'],
  ['with trailing tabs', '...\t\nañ[ch]\t\n.x.\t\n\t\n'],
  ['with comments', '\n \n# one, two\n... # top\n  # mid\nañ[ch]\n.x.\n\n\n'],
  ['with a quoted comment', '"# a, b",,\n,,\na,ñ,[ch]\n,x,'],
  ['with a title', '"Round #2, final";;\n\n;;\na;ñ;[ch]\n;x;'],
  ['with a bare title', 'My board\n,,\na,ñ,[ch]\n,x,'],
  ['with headings', '   A B C\n 1 . . .\n 2 a ñ [ch]\n 3 . x .'],
  ['with headings, side by side', '  ABC\n1 ...\n2 añ[ch]\n3 .x.'],
  ['with numbered columns in a sheet', ',1,2,3\n1,,,\n2,a,ñ,[ch]\n3,,x,'],
  ['with headings and empty lines', ',,,\n,A,B,C\n1,,,\n \n2,a,ñ,[ch]\n3,,x,\n,,,'],
  ['with headings and tabs', '\tA\tB\tC\n1\t\t\t\n2\ta\tñ\t[ch]\n3\t\tx\t'],
  [
    'with headings and a border',
    '|   | a | b | c |\n| 1 |  |  |  |\n| 2 | a | ñ | [ch] |\n| 3 |  | x |  |',
  ],
  ['with CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['with CR', PLAIN.replaceAll('\n', '\r')],
  ['decomposed', PLAIN.normalize('NFD')],
  ['with a BOM', Buffer.from(`\ufeff${PLAIN}`)],
  ['in Latin-1', Buffer.from(PLAIN, 'latin1')],
  ['in UTF-16LE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['in UTF-16BE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
])('reads a grid %s', (_, content) => {
  expect(parseGrid(content).cells).toEqual(CELLS);
});

it('takes letters in order for a row unless the rows are numbered, and holds rows to their headings', () => {
  expect(parseGrid('a b\n. x').cells).toEqual([
    ['a', 'b'],
    ['', 'x'],
  ]);
  expect(faultOf(() => parseGrid('  a b c\n1 . x\n2 . y')).code).toBe('uneven-rows');
  expect(faultOf(() => parseGrid('  a b\n1 . x\n3 . y')).code).toBe('bad-character');
});

it('says that it skipped a title, and takes one tile for a row', () => {
  expect(parseGrid('Final,\na,b').notes).toEqual(['line 1: skipped the title "Final"']);
  expect(parseGrid('[ch],\na,b')).toEqual({
    cells: [
      ['ch', ''],
      ['a', 'b'],
    ],
    notes: [],
  });
});

it.each([
  ['abc\n# c\nab', 'uneven-rows', 3],
  ['ab\n\ncd', 'uneven-rows', 2],
  ['ab\na7', 'bad-character', 2],
  ['a,b\nch,a', 'bad-character', 2],
  ['a,b\n"a,b', 'bad-quotes', 2],
  ['a[]', 'bad-character', 1],
  ['Title\na b c d e', 'bad-character', 1],
  ['a\n'.repeat(1001), 'too-large', 1001],
  ['a\n'.repeat(1e6), 'too-large', 1002],
  ['a'.repeat(1001), 'too-large', 1],
  ['a,'.repeat(1e6), 'too-large', 1],
  ['"a",'.repeat(1e6), 'too-large', 1],
  ['', 'empty-grid', undefined],
  ['# nothing\n\n', 'empty-grid', undefined],
])('refuses bad grid %#', (content, code, line) => {
  expect(faultOf(() => parseGrid(content))).toMatchObject({ code, line });
});

it('reads the largest grid', () => {
  const { cells } = parseGrid(`${'ab'.repeat(500)}\n`.repeat(1000));
  expect([cells.length, cells[999].length]).toEqual([1000, 1000]);
});

it('answers any input with a grid or a coded error', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'ab[]"#,;|\t -.\n\r\u0303') });
  fc.assert(
    fc.property(fc.oneof(likely, fc.uint8Array()), (content) =>
      expectResultOrCodedError(() => parseGrid(content)),
    ),
    { numRuns: 3000 },
  );
});
