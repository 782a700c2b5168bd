import { BOX, file, OPEN, read, trimmed, WIDE } from './helpers.js';

const CLEAN = file('5', BOX, '', '4', OPEN);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('a file reads the same as a clean one, with no warning', () => {
  it.each([
    ['when it is clean', CLEAN],
    ['as bytes', Buffer.from(CLEAN)],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['with CRLF converted twice', CLEAN.replaceAll('\n', '\r\r\n')],
    ['with mixed line breaks', CLEAN.replace('\n', '\r\n').replace('#\n', '#\r')],
    ['with Unicode line separators', CLEAN.replaceAll('\n', '\u2028')],
    ['with a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['when joined from files that each had a mark', file('\ufeff5', BOX, '\ufeff4', OPEN)],
    ['in UTF-16, little end first', utf16(CLEAN.replaceAll('\n', '\r\n'))],
    ['in UTF-16, big end first', utf16(CLEAN).swap16()],
    ['with no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['with narrow no-break spaces', CLEAN.replaceAll(' ', '\u202f')],
    ['with no-break spaces in Latin-1', Buffer.from(CLEAN.replaceAll(' ', '\u00a0'), 'latin1')],
    ['with no final newline', CLEAN.slice(0, -1)],
    ['with a DOS end-of-file mark', `${CLEAN}\u001a`],
    ['with no blank line between screens', file('5', BOX, '4', OPEN)],
    ['with several blank lines between screens', file('5', BOX, '', '  ', '\t', '4', OPEN)],
    ['with blank lines at either end', `\n \n${CLEAN}\n\n  `],
    ['with spaces around the size', file('  5 ', BOX, '', '\t4', OPEN)],
    ['with a leading zero on the size', file('05', BOX, '', '04', OPEN)],
    ['with trailing spaces trimmed', file('5', BOX, '', '4', trimmed(OPEN))],
    ['with spaces past the right edge', CLEAN.replaceAll('\n', '   \n')],
    [
      'with every line filled up to 80',
      CLEAN.replace(/.*\n/g, (l) => `${l.trimEnd().padEnd(80)}\n`),
    ],
    ['with both numbers of a square', file('5 5', BOX, '', '4x4', trimmed(OPEN))],
    [
      'with all of it at once',
      utf16(file('', ' 5', BOX, '4 ', trimmed(OPEN)).replaceAll('\n', '\r')),
    ],
  ])('%s', (_, input) => {
    expect(read(input)).toEqual({ screens: [BOX, OPEN], warnings: [] });
  });
});

describe('an empty line inside a screen is a row', () => {
  it.each([
    ['at the top', ['', '* #', '###']],
    ['in the middle', ['#* ', '', '###']],
    ['at the bottom', ['#* ', '###', '']],
    ['all but once', ['', '*', '']],
  ])('%s', (_, rows) => {
    const screen = rows.map((row) => row.padEnd(3));
    expect(read(file('3', trimmed(rows), '', '3', trimmed(rows)))).toEqual({
      screens: [screen, screen],
      warnings: [],
    });
  });
});

describe('two numbers on the size line are height and width, in either order', () => {
  it.each(['4 8', '8 4', '4x8', '8X4', '4×8', '4,8', '8, 4', '4;8', '4 x 8', '4\t8', '4,8,,'])(
    '%j',
    (size) => {
      const expected = { screens: [WIDE, BOX], warnings: [] };
      expect(read(file(size, WIDE, '', '5', BOX))).toEqual(expected);
      expect(read(file(size, trimmed(WIDE), '5', BOX))).toEqual(expected);
      expect(read(file(size, WIDE, '', '', '', '', '', '5', BOX))).toEqual(expected);
    },
  );

  it.each(['5 3', '3 5'])('also for a tall screen: %j', (size) => {
    const tall = ['###', '#*#', '# #', '#*#', '###'];
    expect(read(file(size, tall))).toEqual({ screens: [tall], warnings: [] });
  });

  it('counts trailing spaces towards the width that it names', () => {
    const rows = ['*     ', '      ', ' #    '];
    expect(read(file('3 6', rows))).toEqual({ screens: [rows], warnings: [] });
  });
});
