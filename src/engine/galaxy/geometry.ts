export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `Math.sqrt` is exact for perfect squares, which `Math.hypot` does not promise. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function isWithin(a: Point, b: Point, range: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= range * range;
}

/** G28: how many cycles a journey takes. */
export function journeyCycles(from: Point, to: Point, speed: number): number {
  return Math.max(1, Math.ceil(distance(from, to) / speed));
}

/** G28: the offset is truncated toward zero, so that mirrored fleets stay exactly mirrored. */
export function partWay(from: Point, to: Point, elapsed: number, duration: number): Point {
  return {
    x: from.x + Math.trunc(((to.x - from.x) * elapsed) / duration),
    y: from.y + Math.trunc(((to.y - from.y) * elapsed) / duration),
  };
}
