import { InvalidLegend, parseLegend } from '../../../../src/engine/maze/board/index.js';
import { BOX, errorsOf, file, read, refusal } from './helpers.js';

describe('parseLegend', () => {
  it.each([
    ['', {}],
    ['H:empty,$:cookie', { H: 'empty', $: 'cookie' }],
    [' H : Empty , D:WALL, ', { H: 'empty', D: 'wall' }],
    [',:cookie,::wall', { ',': 'cookie', ':': 'wall' }],
    ['::wall,,:cookie', { ',': 'cookie', ':': 'wall' }],
    ['.:empty, :wall', { '.': 'empty', ' ': 'wall' }],
    ['🧱:wall,❤️:cookie', { '🧱': 'wall', '❤': 'cookie' }],
    ['P:player,&:ghost,P:player\n', { P: 'player', '&': 'ghost' }],
  ])('reads %j', (text, entries) => {
    expect(Object.fromEntries(parseLegend(text))).toEqual(entries);
  });

  it.each([
    ['H', 'from "H" on'],
    ['H=wall', 'one character, a colon and a meaning'],
    ['D:wall,HH:empty', 'from "HH:empty" on'],
    [':wall', 'from ":wall" on'],
    ['H:', 'from "H:" on'],
    ['H:lava', 'Use one of: empty, wall, cookie, portal, player, ghost'],
    ['H:wall,H:empty', 'both wall and empty'],
    ['\t:empty', 'tab'],
    ['H:wall,'.repeat(200), 'at most 1000'],
  ])('refuses %j', (text, message) => {
    expect(() => parseLegend(text)).toThrow(InvalidLegend);
    expect(() => parseLegend(text)).toThrow(message);
  });
});

describe('a file is read by its legend', () => {
  const drawn = (wall, cookie, empty) =>
    BOX.map((row) => row.replace(/./g, (cell) => ({ '#': wall, '*': cookie, ' ': empty })[cell]));

  describe.each([
    ['punctuation', ':', ',', '-'],
    ['letters', 'W', 'o', 'x'],
    ['digits', '1', '2', '0'],
    ['digits that are sizes too', '5', '3', ' '],
    ['emoji', '🧱', '🍪', '⬛'],
    ['our own symbols, swapped', '*', '#', '&'],
    ['spaces for cookies', '#', ' ', '_'],
    ["Berkeley's symbols, with other meanings", 'o', '%', '.'],
    ['characters that patterns treat specially', ']', '\\', '^'],
  ])('in %s', (_, wall, cookie, empty) => {
    const legend = `${wall}:wall,${cookie}:cookie,${empty}:empty`;
    const rows = drawn(wall, cookie, empty);

    it.each([
      ['below size lines', file('5', rows, '', '5', rows), []],
      ['with no blank line', file('5', rows, '5x5', rows), []],
      [
        'below titles',
        file('World 1', '5', rows, 'Two', '5', rows),
        ['ignored-line@1', 'ignored-line@8'],
      ],
      ['with no size line', file(rows, '', rows), ['no-size-line@1', 'no-size-line@7']],
    ])('%s', (_, input, warnings) => {
      expect(read(input, legend)).toEqual({ screens: [BOX, BOX], warnings });
    });
  });

  it('tells sizes of 10 and 11 from rows of ones and zeros', () => {
    const rows = ['1'.repeat(11), ...Array(8).fill(`1${'0'.repeat(9)}1`), '1'.repeat(11)];
    const screen = rows.map((row) => row.replaceAll('1', '#').replaceAll('0', '*'));
    expect(read(file('10 11', rows, '11 10', rows), '1:wall,0:cookie')).toEqual({
      screens: [screen, screen],
      warnings: [],
    });
  });

  it('warns of a symbol that the legend makes a ghost', () => {
    expect(read(file('5', BOX.with(1, '#*& #')), '&:ghost')).toEqual({
      screens: [BOX],
      warnings: ['characters-drawn@3'],
    });
  });

  it('adds to a Berkeley layout', () => {
    expect(read(file('%%%%%', '%T.T%', '%%%%%'), 'T:portal')).toEqual({
      screens: [['#####', '#&*&#', '#####']],
      warnings: ['berkeley-layout@1'],
    });
  });

  it('keeps % a ghost where the legend names the walls', () => {
    expect(read(file('XXXXXXX', 'X.%%%.X', 'XXXXXXX'), 'X:wall,.:cookie').screens).toEqual([
      ['#######', '#*   *#', '#######'],
    ]);
  });

  it('still refuses a symbol that the legend leaves out', () => {
    const input = file('3', 'WWW', 'WoH', 'WWW');
    expect(errorsOf(input, 'W:wall,o:cookie')).toEqual(refusal('3:3', '"H"'));
  });
});
