import { readDrawing } from '../../../src/contest/debug/read-drawing.js';

it('brings every form of a place into one, and leaves out nulls and other fields', () => {
  const ghost = { x: 1, y: 2, id: 'ghost1' };
  const { drawing } = readDrawing({
    text: null,
    marks: [{ ...ghost, color: 'Red', text: '<b>' }, [3, 4.5], 'p1', { planetId: 'p2', x: null }],
    lines: [{ from: ghost, to: 'p1', color: 'hsl(120, 50%, 50%)' }],
  });
  expect(drawing).toEqual({
    marks: [
      { x: 1, y: 2, color: 'Red', text: '<b>' },
      { x: 3, y: 4.5 },
      { planetId: 'p1' },
      { planetId: 'p2' },
    ],
    lines: [{ from: { x: 1, y: 2 }, to: { planetId: 'p1' }, color: 'hsl(120, 50%, 50%)' }],
  });
});

it.each([undefined, null])('takes %s for no drawing', (given) => {
  expect(readDrawing(given)).toEqual({});
});

it.each([
  ['hello', 'debug must be an object'],
  [[], 'debug must be an object'],
  [{ path: [] }, 'but no "path"'],
  [{ text: [] }, 'debug.text must be text'],
  [{ marks: {} }, 'debug.marks must be a list'],
  [{ marks: [null] }, 'debug.marks[] must have the numbers x and y'],
  [{ marks: [{ x: '1', y: 1 }] }, 'debug.marks[] must have the numbers x and y'],
  [{ marks: [{ x: 1e300, y: 1 }] }, 'debug.marks[] must have the numbers x and y'],
  [{ marks: [{ x: 1, y: 1, color: 'url(//a.example)' }] }, 'color must be a colour'],
  [{ lines: [{ from: [1, 1] }] }, 'debug.lines[].to must have'],
  [{ text: 'é'.repeat(17_000) }, 'at most 32 KiB'],
])('drops malformed drawing %#, and says why', (given, fault) => {
  expect(readDrawing(given)).toEqual({ fault: expect.stringContaining(fault) });
});

it('takes a number for a label', () => {
  expect(readDrawing({ marks: [{ x: 1, y: 2, text: 0 }] }).drawing.marks[0].text).toBe('0');
});
