import { BOARD_LIMITS, readBoard } from '../../../../src/engine/maze/board/index.js';
import { BOX, errorsOf, file, read, refusal, WIDE } from './helpers.js';

const itRefuses = (table) =>
  it.each(table)('%s', (_, input, place, cause) => {
    expect(errorsOf(input)).toEqual(refusal(place, cause));
  });

describe('an unknown symbol is refused, even where its row looks like a title or a number', () => {
  itRefuses([
    ['among walls', file('5', BOX.with(2, '# H*#')), '4:3', 'legend'],
    ['alone in a row', file('5', BOX.with(2, '  H')), '4:3', '"H"'],
    ['in the first row', file('5', BOX.with(0, 'HHHHH'), '', '5', BOX), '2:1', '"H"'],
    ['in the last row', file('5', BOX.with(4, 'HHHHH'), '', '5', BOX), '6:1', '"H"'],
    ['in the last row of the file', file('5', BOX.with(4, ' H')), '6:2', '"H"'],
    ['in a row too many', file('5', BOX, 'HHHHH'), '7:1', '"H"'],
    ['a digit alone in a row', file('5', BOX.with(2, '  1  ')), '4:3', '"1"'],
    ['a larger digit alone in a row', file('5', BOX.with(2, '  4  ')), '4:3', '"4"'],
    ['in the first row, with no size line', file(BOX.with(0, 'HHHHH')), '1:1', '"H"'],
    ['all over a later screen', file('5', BOX, '', '3', 'WWW', 'W W', 'WWW'), '9:1', '"W"'],
    ['all over a ragged later screen', file('5', BOX, '', '3', 'WWW', 'W', 'WW'), '9:1', '"W"'],
    ['a screen of digits', file('3', '111', '111', '111'), '2:1', '"1"'],
    ['a dot, below a size line', file('3', '%%%', '%.%', '%%%'), '3:2', '"."'],
    ['a comment, with advice on titles', file('# zzz', '5', BOX), '1:3', 'is a title'],
    ['a screen of digits with no size line', file('111', '111', '111'), '1:1', '"1"'],
    ['one that cannot be seen', file('5', BOX.with(1, '#*\u200b  #')), '3:3', 'U+200B'],
  ]);

  it('lists each symbol once, at its first place, and counts an emoji as one column', () => {
    const errors = errorsOf(file('3', '#😀H', 'H*😀', '#$H'));
    expect(errors.map(({ line, column }) => `${line}:${column}`)).toEqual(['2:2', '2:3', '4:2']);
  });

  it('lists a bounded number of symbols', () => {
    const symbols = Array.from({ length: 500 }, (_, i) => String.fromCodePoint(0x4e00 + i));
    expect(errorsOf(`#${symbols.join('')}`)).toHaveLength(BOARD_LIMITS.maxErrors);
  });
});

describe('a file that is broken or ambiguous is refused with its line and cause', () => {
  itRefuses([
    ['a tab', file('5', BOX.with(1, '#*\t#')), '3:3', 'tab'],
    ['a tab past the edge', file('5', BOX.with(1, '#*  #\t')), '3:6', 'tab'],
    ['a tab in an empty row', file('5', BOX.with(2, ' \t')), '4:2', 'tab'],
    ['a row that sticks out', file('5', BOX.with(3, '#*   #')), '5:6', 'sticks out'],
    ['a first row that sticks out', file('5', BOX.with(0, '######')), '2:6', 'sticks out'],
    [
      'a row that sticks out of a rectangle',
      file('4', WIDE.with(1, '#* ** **#')),
      '3:9',
      'sticks out',
    ],
    ['a row past the given width', file('8 4', WIDE.with(1, '#* ** **#')), '3:9', 'sticks out'],
    ['a cookie past a Berkeley wall', file('%%%', '%.%.', '%%%'), '2:4', 'sticks out'],
    ['a row too many', file('5', BOX, '#####'), '7', 'past the 5 rows'],
    ['a screen that lacks its size line', file('5', BOX, '', BOX), '8', 'put a size line here'],
    ['a blank line below the size', file('5', '', BOX), '7', 'an empty line is a row'],
    ['double spacing', file('5', BOX).replaceAll('\n', '\n\n'), '7', 'an empty line is a row'],
    ['a row too few', file('6', BOX), '1', 'asks for 6 rows, but the screen has only 5'],
    ['a row too few before the next screen', file('6', BOX, '5', BOX), '1', 'only 5'],
    ['a row too few before a title', file('6', BOX, 'Two', '5', BOX), '1', 'only 5'],
    ['a row too few below a count', file('1', '6', BOX), '2', 'only 5'],
    ['a row too few for width and height', file('8 5', WIDE), '1', 'asks for 5 rows'],
    ['no cookie', file('5', BOX, '', '3', '###', '# #', '###'), '8', 'no cookie'],
    ['a screen of empty lines', file('3', '', '', '', '', '5', BOX), '1', 'no cookie'],
    ['a last screen of spaces', file('5', BOX, '3', '   ', '   ', '   '), '7', 'no cookie'],
    ['no bytes', new Uint8Array(), '1', 'empty'],
    ['only blank lines', '\ufeff \r\n\n', '1', 'empty'],
    ['only a size', '\n5\n', '2', 'no screen'],
    ['an image', Buffer.from('89504e470d0a1a0a0000', 'hex'), '2:1', 'binary'],
    ['UTF-16 with no mark', Buffer.from(file('5', BOX), 'utf16le'), '1:2', 'UTF-8'],
  ]);

  it('lists the faults of every screen', () => {
    const errors = errorsOf(file('6', BOX, '5', BOX, '4', BOX));
    expect(errors.map(({ line }) => line)).toEqual([1, 18]);
  });

  it('has the first fault as its message', () => {
    expect(() => readBoard(file('3', '#\t#'))).toThrow(/^Line 2, column 2: A tab/);
  });
});

describe('limits', () => {
  const cookies = (height, width) => Array(height).fill('*'.repeat(width));
  const screens = (count) => file('3', cookies(3, 3)).repeat(count);
  const ofBytes = (bytes) => screens(1).padEnd(bytes, '\n');

  it.each([
    ['3 cells a side', screens(1), 1],
    ['128 cells a side', file('128', cookies(128, 128)), 1],
    ['100 screens', screens(100), 100],
    ['4 MiB', ofBytes(2 ** 22), 1],
  ])('%s is read', (_, input, count) => {
    expect(read(input).screens).toHaveLength(count);
  });

  itRefuses([
    ['a size of 2', file('2', cookies(2, 2)), '1', '3 to 128'],
    ['a size of 129', file('129', cookies(129, 129)), '1', '3 to 128'],
    ['a size of a trillion', file('1000000000000', BOX), '1', '3 to 128'],
    ['a size of 0', file('0', BOX), '1', '3 to 128'],
    ['a negative size', file('-5', BOX), '1', '3 to 128'],
    ['a fraction as the size', file('5.5', BOX), '1', '3 to 128'],
    ['a width of 2', file('3 2', cookies(3, 2)), '1', '3 to 128'],
    ['a width of 129', file('3 129', cookies(3, 129)), '1', '3 to 128'],
    ['a width of 129 with no size line', file(cookies(3, 129)), '1', '3 to 128'],
    ['a height of 2 with no size line', file(cookies(2, 3)), '1', '3 to 128'],
    ['101 screens', screens(101), '401', '100 screens'],
    ['101 screens with no size line', file(cookies(3, 3), '').repeat(101), '401', '100 screens'],
    ['more lines than any board has', '*\n'.repeat(20_000), '15001', 'too many lines'],
    ['a byte over 4 MiB', Buffer.from(ofBytes(2 ** 22 + 1)), '1', '4 MiB'],
  ]);
});
