import { pointsFor } from '../../src/gradebook/points.js';

test.each([
  [50, 0],
  [100, 0],
  [200, 3.33],
  [400, 10],
  [900, 10],
])('a score of %d between 100 and 400 earns %d of 10 points', (score, points) => {
  expect(pointsFor(score, { floor: 100, full: 400, points: 10 })).toBe(points);
});

test('the full mark must be above the floor', () => {
  expect(() => pointsFor(1, { floor: 5, full: 5, points: 10 })).toThrow('above the floor');
});
