import { Scouts } from '../../../../src/engine/galaxy/visibility/scouts.js';
import { Random } from '../../../../src/engine/random.js';

it('many scouts together see just what is in range of one of them', () => {
  const random = new Random(1, 'scouts');
  const point = () => ({ x: random.between(-1000, 1000), y: random.between(-1000, 1000) });
  const scouts = new Scouts(100);
  scouts.positions.push(...Array.from({ length: 100 }, point));

  const targets = Array.from({ length: 500 }, point);
  const inRange = targets.filter((target) =>
    scouts.positions.some(({ x, y }) => Math.hypot(x - target.x, y - target.y) <= 100),
  );
  expect(targets.filter((target) => scouts.see(target))).toEqual(inRange);
  expect(inRange.length).toBeGreaterThan(100);
  expect(inRange.length).toBeLessThan(400);
});
