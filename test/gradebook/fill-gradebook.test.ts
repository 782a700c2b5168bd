import { fillGradebook, type Mark, pointsPossibleIn } from '../../src/gradebook/fill-gradebook.js';
import { FORMS, sample, UNREADABLE } from './forms.js';

const CANVAS = sample('canvas');
const MOODLE = sample('moodle');
const MARKS = [
  { id: '00417', points: 7.5 },
  { email: 'Sam.Lee2@example.edu', points: 3 },
  { name: 'José O’Brien-Núñez', points: 0 },
];

function fill(text: string, marks: Mark[], column = 'Pac-Man', pointsPossible = 10) {
  const result = fillGradebook(Buffer.from(text), { column, pointsPossible, marks });
  return { ...result, text: Buffer.from(result.bytes).toString() };
}

describe.each([
  [
    'Canvas',
    CANVAS,
    CANVAS.replace('18.50,,', '18.50,7.5,')
      .replace('15.25,,', '15.25,3,')
      .replace('9.00,,', '9.00,0,'),
  ],
  [
    'Moodle',
    MOODLE,
    MOODLE.replace('18.50,-', '18.50,7.5')
      .replace('15.25,-', '15.25,3')
      .replace('9.00,-', '9.00,0'),
  ],
])('a gradebook from %s', (_, before, after) => {
  test.each(Object.entries(FORMS))('%s changes only in the cells that get a mark', (_, save) => {
    const result = fillGradebook(Buffer.from(save(before)), { column: 'Pac-Man', marks: MARKS });
    expect(Buffer.from(result.bytes)).toEqual(Buffer.from(save(after)));
    expect(result).toMatchObject({ filled: 3, isNewColumn: false, unmatched: [], warnings: [] });
    expect(result.unmarked.map(({ name }) => name)).toEqual(['Lee, Sam', 'Hopper, Grace']);
  });

  test.each(UNREADABLE)('as %s is refused with the cause', (_, save, message) => {
    expect(() => fillGradebook(save(before), { column: 'Pac-Man', marks: MARKS })).toThrow(message);
  });
});

describe('the column', () => {
  test('is added to every row, with its possible points, and is found the next time', () => {
    const added = ['Week 3', '', '5', '7.5', '', '3', '0', ''];
    const result = fill(CANVAS, MARKS, 'Week 3', 5);
    expect(result.text).toBe(CANVAS.replaceAll('\n', () => `,${added.shift()}\n`));
    expect(result.isNewColumn).toBe(true);
    expect(fill(result.text, MARKS, 'Week 3', 5).text).toBe(result.text);
  });

  test('is added past short rows, and leaves titles, empty rows and quoted line breaks', () => {
    const text = 'Class\n\nName,Note\nAda\n\nBo,"a, ""b""\r\nc"\n';
    expect(fill(text, [{ name: 'Ada', points: 1 }], 'A, B').text).toBe(
      'Class\n\nName,Note,"A, B"\nAda,,1\n\nBo,"a, ""b""\r\nc",\n',
    );
  });

  test('gets a title that a spreadsheet does not run', () => {
    expect(fill('Name\nAda\n', [], '=1+1').text).toBe("Name,'=1+1\nAda,\n");
  });

  test('must be the only one of its name, and must not say who is who', () => {
    const twice = CANVAS.replace('Essay', 'Pac-Man');
    expect(() => fill(twice, MARKS)).toThrow('“Pac-Man (12001)”, “Pac-Man (12345)”');
    expect(fill(twice, MARKS, 'Pac-Man (12345)').column).toBe('Pac-Man (12345)');
    expect(() => fill(CANVAS, MARKS, 'ID')).toThrow('says who is who');
  });

  test('is warned of if it is out of other points, or had another mark', () => {
    const result = fill(
      CANVAS,
      [
        { id: '101', points: 50 },
        { id: '102', points: 12 },
        { id: '103', points: 0 },
      ],
      'Essay',
      100,
    );
    expect(result.warnings).toEqual([
      'Earlier marks were replaced: Lovelace, Ada (row 4) had 18.50; Lee, Sam (row 6) had 15.25.',
      'The column is out of 20.00, but the marks are out of 100.',
    ]);
    expect(result.text).toBe(
      CANVAS.replace('18.50', '50').replace('12.00', '12').replace('15.25', '0'),
    );
  });

  test.each(['EX', '2 days late'])('keeps the text %j, and says so', (cell) => {
    const text = CANVAS.replace('EX', cell);
    expect(fill(text, [{ id: '105', points: 5 }])).toMatchObject({
      text,
      filled: 0,
      warnings: [`Hopper, Grace (row 8) keeps “${cell}”, and does not get the mark of 5.`],
    });
  });

  test.each([
    ['10.00', 10],
    ['"7,5"', 7.5],
    ['"1,000.00"', 1000],
    ['0.00', undefined],
    ['', undefined],
  ])('with %j possible points is out of %s', (cell, points) => {
    expect(pointsPossibleIn(Buffer.from(CANVAS.replace('10.00', cell)), 'Pac-Man')).toBe(points);
  });
});

describe('a mark', () => {
  test.each<[Omit<Mark, 'points'>, string]>([
    [{ id: '103', name: 'Sam Lee' }, '00419'],
    [{ id: '103', name: 'Sammy Lee' }, '00419'],
    [{ id: '103', email: 'sam.lee2@example.edu', name: 'Ada Lovelace' }, '00419'],
    [{ id: '999', email: 'jose@example.edu' }, '00420'],
    [{ id: '417', name: 'Ada Lovelace' }, '00417'],
    [{ name: 'lovelace,  ADA' }, '00417'],
    [{ name: 'lovelaceada' }, '00417'],
    [{ name: 'obriennunezjose' }, '00420'],
  ])('for %j goes to the student %s', (who, id) => {
    const lines = fill(CANVAS, [{ ...who, points: 6.25 }]).text.split('\n');
    expect(lines.filter((line) => line.includes(',6.25,'))).toEqual([expect.stringContaining(id)]);
  });

  test.each<[Omit<Mark, 'points'>, string]>([
    [{ name: 'Sam Lee' }, 'any of rows 5, 6'],
    [{ id: '103', email: 'ada@example.edu' }, 'id fits row 6, but its e-mail fits row 4'],
    [{ id: '101', email: 'x@y.example', name: 'Sam Lee' }, 'row 4, but its name fits rows 5, 6'],
    [{ email: 'ada@example.edu', name: 'Grace Hopper' }, 'row 4, but its name fits row 8'],
    [{ id: '999', name: 'Ada Lovelace' }, 'row 4, but with another id'],
    [{ email: 'ada@example.com', name: 'Ada Lovelace' }, 'another id or e-mail'],
    [{ id: '417' }, 'no such student'],
    [{ name: 'Lovelace Ada' }, 'no such student'],
    [{ name: 'Points Possible' }, 'no such student'],
    [{}, 'no such student'],
  ])('for %j goes to nobody', (who, why) => {
    const mark = { ...who, points: 1 };
    expect(fill(CANVAS, [mark])).toMatchObject({
      text: CANVAS,
      unmatched: [{ mark, why: expect.stringContaining(why) as string }],
    });
  });

  test('is left out with the other, if two fit one row', () => {
    const result = fill(CANVAS, [
      { id: '101', points: 1 },
      { name: 'Ada Lovelace', points: 2 },
    ]);
    expect(result.text).toBe(CANVAS);
    expect(result.unmatched.map(({ why }) => why)).toEqual(
      Array(2).fill('Another mark also fits row 4.'),
    );
  });

  test('goes by name to a student who has no id', () => {
    expect(fill(MOODLE, [{ id: '7', name: 'José OBrien-Núñez', points: 1 }]).filled).toBe(1);
  });

  test('goes by name between two students who have its id in different columns', () => {
    const text = 'Student,ID,SIS User ID,Pac-Man\nAda,1,2,\nBo,2,3,\n';
    expect(fill(text, [{ id: '2', name: 'bo', points: 9 }]).text).toBe(`${text.trim()}9\n`);
    expect(fill(text, [{ id: '2', points: 9 }]).text).toBe(text);
  });
});

test.each([
  ['', 'no column that says who is who'],
  ['Name,Essay\n"Ada,1\nBo,2\n', 'Row 2 of the gradebook has a quotation mark'],
  ['Name,Essay\nLovelace, Ada,1\n', 'Row 2 of the gradebook has more cells'],
])('the broken gradebook %j is refused', (text, message) => {
  expect(() => fill(text, MARKS)).toThrow(message);
});
