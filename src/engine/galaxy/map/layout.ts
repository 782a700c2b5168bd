import type { Random } from '../../random.js';
import { distance, type Point } from '../geometry.js';
import type { GalaxyParameters } from './parameters.js';

const STARS_APART = { min: 200, max: 800 };
/** Neighbouring planets alternate between these. After rounding, they are 25 to 50 from the star. */
const ORBITS = [
  { min: 40, max: 49 },
  { min: 26, max: 35 },
];
const MOVES_PER_STAR = 80;
const LONGEST_NUDGE = 40;
const CENTRE = { x: 0, y: 0 };

/** The mirror's axis is x = 0. Subtracting from zero never gives a negative zero. */
export function reflect<T extends Point>(point: T): T {
  return { ...point, x: 0 - point.x };
}

/**
 * Stars in pairs of left and right, the capitals' first, and an odd one last. They start on a ring
 * that keeps them far enough apart, and a random move is kept only if they still are. So every set
 * of parameters gives a map.
 */
export function placeStars(random: Random, parameters: GalaxyParameters): Point[] {
  const { systems, spread, mirrored } = parameters;
  // The margins allow for rounding.
  const tightest = (STARS_APART.min + 2) / 2 / Math.sin(Math.PI / systems);
  const radius = tightest + ((STARS_APART.max / 2 - 1 - tightest) * spread) / 100;
  let stars = turnsLeftOfAxis(systems)
    .map((turn) => onCircle(radius, turn))
    .sort((a, b) => a.x - b.x)
    .flatMap((star) => [star, reflect(star)]);
  if (systems % 2 === 1) stars.push(onCircle(radius, 0));

  const nudge = () => random.between(-LONGEST_NUDGE, LONGEST_NUDGE);
  for (let move = 0; move < MOVES_PER_STAR * systems; move++) {
    const i = move % systems;
    const star = stars[i]!;
    const twin = i ^ 1;
    const keepsToAxis = mirrored && twin === systems;
    const moved = { x: keepsToAxis ? 0 : star.x + nudge(), y: star.y + nudge() };
    const nudged = stars.with(i, moved);
    if (mirrored && !keepsToAxis) nudged[twin] = reflect(moved);
    const capitalsDrawCloser = i < 2 && Math.abs(moved.x) < Math.abs(star.x);
    if (!capitalsDrawCloser && distance(moved, CENTRE) <= radius && areApart(nudged)) {
      stars = nudged;
    }
  }
  return stars;
}

/** Planets all round a star, as offsets from it. */
export function placePlanets(random: Random, count: number): Point[] {
  const first = random.below(360) / 360;
  return Array.from({ length: count }, (_, i) => inOrbit(random, i, first + i / count, count));
}

/** For a star on the axis: the planets to its left, and last the odd one, which is on the axis too. */
export function placeHalfThePlanets(random: Random, count: number): Point[] {
  const left = turnsLeftOfAxis(count).map((turn, i) => inOrbit(random, i, turn, count));
  return count % 2 === 0 ? left : [...left, onCircle(ORBITS[1]!.max, 0)];
}

function inOrbit(random: Random, index: number, turn: number, count: number): Point {
  const { min, max } = ORBITS[index % ORBITS.length]!;
  return onCircle(random.between(min, max), turn + random.between(-10, 10) / 100 / count);
}

/** The left half of `count` evenly spaced directions that are their own mirror image. */
function turnsLeftOfAxis(count: number): number[] {
  const first = count % 2 === 0 ? 0.5 : 1;
  return Array.from({ length: Math.floor(count / 2) }, (_, i) => (first + i) / count);
}

/** `turn` is a fraction of a full turn, from the top toward the left. */
function onCircle(radius: number, turn: number): Point {
  const angle = 2 * Math.PI * turn;
  return {
    x: 0 - Math.round(radius * Math.sin(angle)),
    y: 0 - Math.round(radius * Math.cos(angle)),
  };
}

function areApart(stars: readonly Point[]): boolean {
  return stars.every((a, i) => stars.slice(i + 1).every((b) => distance(a, b) >= STARS_APART.min));
}
