import fc from 'fast-check';
import {
  InvalidBoard,
  InvalidLegend,
  makeBoardFile,
  parseLegend,
  readBoard,
  readBoardInSteps,
  screensProblem,
} from '../../../../src/engine/maze/board/index.js';
import { BOARD_WARNING_CODES } from '../../../../src/engine/maze/board/warnings.js';
import { textOf, BOX, WIDE } from './helpers.js';

const SETTINGS = { seed: 1, numRuns: 500 };
const PLAY_WARNINGS = ['single-portal', 'unreachable-cookies'];

const screenOf = (height, width) => {
  const cells = fc.string({
    unit: fc.constantFrom(...'  #*&'),
    minLength: width,
    maxLength: width,
  });
  const row = fc.oneof(cells, fc.constantFrom(' '.repeat(width), '#'.repeat(width)));
  return fc
    .array(row, { minLength: height, maxLength: height })
    .filter((rows) => rows.join('').includes('*'));
};
const side = fc.integer({ min: 3, max: 7 });
const screen = fc.tuple(side, side).chain(([height, width]) => screenOf(height, width));
const board = fc.array(screen, { minLength: 1, maxLength: 3 });

const scrap = fc.constantFrom(
  ...['', '\n', '\n\n', '\r', '\t', ' ', '#', '*', '%', '%%%', '.', 'H', '😀', '\ud83d', '\u009b'],
  ...['0', '1', '3', '111', 'x', '-', '\n4\n', '\n3 5\n', '\nT 20\n', '\nTitle\n', '\n111\n'],
);
const legend = fc.constantFrom('', '1:wall,0:cookie,3:empty', 'H:wall,😀:cookie', ' :wall');

function expectReadOrRefused(input, legendText = '') {
  let notes;
  try {
    const { screens, warnings } = readBoard(textOf(input), parseLegend(legendText));
    expect(screensProblem(screens)).toBeUndefined();
    for (const { code } of warnings) expect(BOARD_WARNING_CODES).toContain(code);
    notes = warnings;
  } catch (error) {
    if (!(error instanceof InvalidBoard)) throw error;
    notes = error.errors;
  }
  for (const { line = 1, detail } of notes) {
    expect(Number.isInteger(line) && line >= 1).toBe(true);
    expect(detail).toMatch(/^\P{C}{10,600}$/u);
  }
}

describe('the reader either reads or refuses', () => {
  it('any bytes', () => {
    const mark = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
    const property = fc.property(mark, fc.uint8Array({ maxLength: 60 }), (start, bytes) =>
      expectReadOrRefused(Uint8Array.of(...start, ...bytes)),
    );
    fc.assert(property, SETTINGS);
  });

  it('any jumble of what board files hold', () => {
    const jumble = fc.string({ unit: scrap, maxLength: 30, size: 'max' });
    fc.assert(fc.property(jumble, legend, expectReadOrRefused), SETTINGS);
  });

  it('any mutated board', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { minLength: 1, maxLength: 4 });
    const property = fc.property(board, edits, legend, (screens, changes, legendText) => {
      let text = makeBoardFile(screens);
      for (const [place, cut, added] of changes) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + added + text.slice(at + cut);
      }
      expectReadOrRefused(text, legendText);
    });
    fc.assert(property, SETTINGS);
  });

  it('any legend', () => {
    const unit = fc.oneof(scrap, fc.constantFrom(':', ',', ':wall', ':cookie,'));
    const property = fc.property(fc.string({ unit }), (text) => {
      try {
        expectReadOrRefused(makeBoardFile([BOX]), text);
      } catch (error) {
        if (!(error instanceof InvalidLegend)) throw error;
        expect(error.message).toMatch(/^\P{C}+$/u);
      }
    });
    fc.assert(property, SETTINGS);
  });
});

describe('makeBoardFile', () => {
  it('gives a square one number, and a rectangle its height and width', () => {
    expect(makeBoardFile([BOX, WIDE])).toBe(`5\n${BOX.join('\n')}\n\n4 8\n${WIDE.join('\n')}\n`);
  });

  it('writes what reads back the same, with no warning about its layout', () => {
    const property = fc.property(board, (screens) => {
      const read = readBoard(makeBoardFile(screens));
      expect(read.screens).toEqual(screens);
      expect(read.warnings.filter(({ code }) => !PLAY_WARNINGS.includes(code))).toEqual([]);
    });
    fc.assert(property, SETTINGS);
  });

  it('writes what an editor that trims spaces cannot change unnoticed', () => {
    const property = fc.property(board, (screens) => {
      const text = makeBoardFile(screens).replace(/ +$/gm, '');
      try {
        const read = readBoard(text);
        const isQuiet = read.warnings.every(({ code }) => PLAY_WARNINGS.includes(code));
        if (isQuiet) expect(read.screens).toEqual(screens);
      } catch (error) {
        if (!(error instanceof InvalidBoard)) throw error;
      }
    });
    fc.assert(property, SETTINGS);
  });
});

it('readBoardInSteps pauses once for each screen', () => {
  expect([...readBoardInSteps(makeBoardFile([BOX, WIDE, BOX]))]).toHaveLength(3);
});

describe('screensProblem', () => {
  it('finds none in clean screens', () => {
    expect(screensProblem([BOX, WIDE])).toBeUndefined();
  });

  it.each([
    [null, 'list of 1 to 100'],
    [[], 'list of 1 to 100'],
    [Array(101).fill(BOX), 'list of 1 to 100'],
    [[BOX, '***'], 'Screen 2 is not a list of rows'],
    [[['***', 3, '***']], 'not a list of rows'],
    [[[]], '3 to 128'],
    [[['**', '**', '**']], '3 to 128'],
    [[Array(129).fill('***')], '3 to 128'],
    [[BOX.with(1, '#*')], 'different lengths'],
    [[BOX.with(1, '#*@ #')], 'no space, #, * or &'],
    [[['###', '# #', '###']], 'no cookie'],
  ])('names fault %#', (screens, problem) => {
    expect(screensProblem(screens)).toContain(problem);
  });
});
