import { BOARD_LIMITS, readBoard } from '../../../../src/engine/maze/board/index.js';
import { BOX, file, OPEN, read, trimmed, WIDE } from './helpers.js';

const itReads = (table) =>
  it.each(table)('%s', (_, input, screens, ...warnings) => {
    expect(read(input)).toEqual({ screens, warnings });
  });

describe('numbers and words that are no size are ignored, with a warning', () => {
  itReads([
    ['a third number', file('4 8 120', WIDE), [WIDE], 'ignored-numbers@1'],
    ['a second number that is no width', file('5 60', BOX), [BOX], 'ignored-numbers@1'],
    ['a second number beyond any width', file('5 3000', BOX), [BOX], 'ignored-numbers@1'],
    ['a small second number', file('5 2', BOX), [BOX], 'ignored-numbers@1'],
    ['a timer beside a rectangle', file('4 60', WIDE), [WIDE], 'ignored-numbers@1', 'not-square@1'],
    ['a count of screens', file('2', '5', BOX, '', '4', OPEN), [BOX, OPEN], 'ignored-line@1'],
    ['a count and a blank line', file('1', '', '5', BOX), [BOX], 'ignored-line@1'],
    ['a count that blank lines would fit', file('6', '5', BOX, '', ''), [BOX], 'ignored-line@1'],
    ['a timer before the size', file('01 00', '5', BOX), [BOX], 'ignored-line@1'],
    ['a timer after the size', file('5', '01 00', BOX), [BOX], 'ignored-line@2'],
    ['seconds after the size', file('5', '6', BOX, '', ''), [BOX], 'ignored-line@2'],
    ['a level number', file('2-1', '5', BOX), [BOX], 'ignored-line@1'],
    [
      'a count of as many notes as follow it',
      file('3', 'T 2', '5 5', 'T 9', BOX),
      [BOX],
      ...[1, 2, 4].map((line) => `ignored-line@${line}`),
    ],
    ['a clock time', file('5', '1:30', BOX), [BOX], 'ignored-line@2'],
    ['a label after the size', file('4', 'T 20', trimmed(OPEN)), [OPEN], 'ignored-line@2'],
    ['a word after the size', file('5', 'easy', BOX), [BOX], 'ignored-line@2'],
    ['a label between screens', file('5', BOX, 'T 20', '4', OPEN), [BOX, OPEN], 'ignored-line@7'],
    ['a label after the last screen', file('4', OPEN, 'T 20'), [OPEN], 'ignored-line@6'],
    ['a number after the last screen', file('5', BOX, '', '0'), [BOX], 'ignored-line@8'],
    ['a word after the last screen', file('5', BOX, 'END'), [BOX], 'ignored-line@7'],
    ['a title', file('Tom & Jerry, 100% fun!', '5', BOX), [BOX], 'ignored-line@1'],
    ['a title in another script', file('迷路', '', '5', BOX), [BOX], 'ignored-line@1'],
    ['a title in Latin-1', Buffer.from(file('Été', '5', BOX), 'latin1'), [BOX], 'ignored-line@1'],
    ['a title as wide as a row', file('5', BOX, 'Cross', '4', OPEN), [BOX, OPEN], 'ignored-line@7'],
    [
      'a title between two screens with two numbers',
      file('4 8', WIDE, '', 'Second', '', '8 4', WIDE),
      [WIDE, WIDE],
      'ignored-line@7',
    ],
    [
      'three words of one length above a size line',
      file('Maze', 'easy', 'blue', '5', BOX),
      [BOX],
      ...[1, 2, 3].map((line) => `ignored-line@${line}`),
    ],
    [
      'three numbers of one length above a size line',
      file('100', '120', '300', '5', BOX),
      [BOX],
      ...[1, 2, 3].map((line) => `ignored-line@${line}`),
    ],
  ]);

  it('says what it ignored', () => {
    const { warnings } = readBoard(file('Old town', '4 8 120 3', WIDE));
    expect(warnings.map(({ detail }) => detail)).toEqual([
      expect.stringContaining('"Old town"'),
      expect.stringContaining('"120 3"'),
    ]);
  });

  it('quotes a title briefly, and without what could steer a terminal', () => {
    const [{ detail }] = readBoard(file(`a\u009b\u202e${'😀'.repeat(999)}`, '5', BOX)).warnings;
    expect(detail).toContain(`"a<U+009B><U+202E>${'😀'.repeat(37)}…"`);
  });

  it('counts the warnings that it has no room for', () => {
    const { warnings } = readBoard(file(Array(150).fill('T 1'), '5', BOX));
    expect(warnings).toHaveLength(BOARD_LIMITS.maxWarnings);
    expect(warnings.at(-1)).toEqual({
      code: 'too-many-warnings',
      detail: '51 more warnings are not shown.',
    });
  });
});

describe('padding that may hide a mistake gets a warning', () => {
  const cut = BOX.slice(0, 4);
  const padded = [...cut, '     '];
  itReads([
    [
      'an empty last row before a size line',
      file('5', cut, '', '5', BOX),
      [padded, BOX],
      'row-may-be-missing@6',
    ],
    [
      'the same before a title',
      file('5', cut, '', 'Two', '5', BOX),
      [padded, BOX],
      'row-may-be-missing@6',
      'ignored-line@7',
    ],
    ['a box with no bottom at the end', file('5', cut, ''), [padded], 'row-may-be-missing@6'],
    ['but not a last row of spaces', file('5', padded, '5', BOX), [padded, BOX]],
    [
      'a narrow box',
      file('4', '###', ' *', '# #', '###'),
      [['### ', ' *  ', '# # ', '### ']],
      'rows-padded@1',
    ],
  ]);
});

describe('rows that agree on another width are a rectangle, with a warning', () => {
  const tall = ['###', '#*#', '#*#', '###'];
  const open = ['*     ', '  #   ', '    * '];
  itReads([
    ['wider', file('4', WIDE), [WIDE], 'not-square@1'],
    ['narrower', file('4', tall), [tall], 'not-square@1'],
    ['with empty cells on the right', file('3', open), [open], 'not-square@1'],
    ['with trailing spaces trimmed', file('4', trimmed(WIDE)), [WIDE], 'not-square@1'],
    [
      'with spaces past the edge',
      file(
        '4',
        WIDE.map((row) => `${row}  `),
      ),
      [WIDE],
      'not-square@1',
    ],
  ]);
});

describe('screens with no size line end at empty lines, with a warning', () => {
  const gap = ['#* #', '    ', '## #'];
  itReads([
    ['one', file(BOX), [BOX], 'no-size-line@1'],
    ['two', file('', BOX, '', '', trimmed(WIDE)), [BOX, WIDE], 'no-size-line@2', 'no-size-line@9'],
    ['less trailing spaces', file(BOX.map((row) => `${row}  `)), [BOX], 'no-size-line@1'],
    ['a row of spaces is a row', file(gap), [gap], 'no-size-line@1'],
    [
      'but not between outer walls',
      file(BOX, '     ', BOX),
      [BOX, BOX],
      'no-size-line@1',
      'no-size-line@7',
    ],
    ['nor is a stray space', file(WIDE, ' ', gap), [WIDE, gap], 'no-size-line@1', 'no-size-line@6'],
    [
      'below a count',
      file('2', BOX, '', BOX),
      [BOX, BOX],
      'ignored-line@1',
      'no-size-line@2',
      'no-size-line@8',
    ],
    ['below a timer', file('01 00', BOX), [BOX], 'ignored-line@1', 'no-size-line@2'],
    ['below a label', file('Level 1', BOX), [BOX], 'ignored-line@1', 'no-size-line@2'],
    ['before one that has its size', file(BOX, '', '4', OPEN), [BOX, OPEN], 'no-size-line@1'],
  ]);
});

describe('what will surprise a player gets a warning', () => {
  const square = (...rows) => [file(`${rows.length}`, rows), [rows]];
  itReads([
    [
      'characters drawn in',
      file('3', '*  ', ' @%', '%  '),
      [['*  ', '   ', '   ']],
      'characters-drawn@3',
    ],
    ['a single portal', ...square('*  ', ' & ', '   '), 'single-portal@3'],
    ['a walled-in cookie', ...square('**##', '####', '##*#', '####'), 'unreachable-cookies@4'],
    [
      'a pocket that comes first',
      ...square('* ##', '####', '#***', '####'),
      'unreachable-cookies@2',
    ],
    [
      'a cookie behind a single portal',
      ...square('####', '*&*#', ' ###', '####'),
      'single-portal@3',
      'unreachable-cookies@3',
    ],
    ['but not a cookie beyond a portal', ...square('*&##', '####', '##&*', '####')],
    ['nor one beyond a tunnel', ...square('####', '*##*', '####', '####')],
  ]);
});

describe('a Berkeley layout is recognised, with a warning', () => {
  const layout = ['%%%%%%%%', '%Po.G 1%', '%234 ..%', '%%%%%%%%'];
  const screen = ['########', '# **   #', '#    **#', '########'];
  itReads([
    ['as it is', file(layout), [screen], 'berkeley-layout@1'],
    [
      'with CRLF and trailing spaces',
      `${layout.join('  \r\n')}\r\n\r\n`,
      [screen],
      'berkeley-layout@1',
    ],
    [
      'with walls past the first row',
      file(layout.with(2, '%234 ..%% %')),
      [screen],
      'berkeley-layout@1',
    ],
    ['with a count above', file('1', layout), [screen], 'ignored-line@1', 'berkeley-layout@2'],
    ['with a count below', file(layout, '2'), [screen], 'berkeley-layout@1', 'ignored-line@5'],
    ['twice', file(layout, '', layout), [screen, screen], 'berkeley-layout@1', 'berkeley-layout@6'],
    [
      'but not in a screen of ours with no wall',
      file('%%%', ' * ', '@ *'),
      [['   ', ' * ', '  *']],
      'no-size-line@1',
      'characters-drawn@1',
    ],
  ]);
});
