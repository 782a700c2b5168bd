import type { Size } from '../../ui/useSize.js';
import type { Disc } from './MapLayout.js';

interface Box extends Size {
  left: number;
  top: number;
}

/** The positions to try for a label, in order: below, above, beside, then the diagonals. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

function boxBeside(disc: Disc, size: Size, [dx, dy]: (typeof SIDES)[number]): Box {
  const reach = (disc.radius + 3) / Math.hypot(dx, dy);
  return {
    width: size.width,
    height: size.height,
    left: disc.x + dx * reach + ((dx - 1) * size.width) / 2,
    top: disc.y + dy * reach + ((dy - 1) * size.height) / 2,
  };
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

function touches({ left, top, width, height }: Box, { x, y, radius }: Disc): boolean {
  const dx = Math.max(left - x, 0, x - left - width);
  const dy = Math.max(top - y, 0, y - top - height);
  return Math.hypot(dx, dy) < radius;
}

/**
 * Places each label beside its disc, inside the window and clear of everything else. `forms` are
 * the label's versions, largest first. If none fits, the smallest may cover a mark, but not a label.
 */
export function placeLabels<Form extends Size>(
  labels: readonly { disc: Disc; forms: readonly Form[] }[],
  obstacles: readonly Disc[],
  window: Size,
): (Form & Box)[] {
  const placed: (Form & Box)[] = [];
  const isFree = (box: Box) =>
    box.left >= 0 &&
    box.top >= 0 &&
    box.left + box.width <= window.width &&
    box.top + box.height <= window.height &&
    !placed.some((other) => overlap(box, other));
  const isClear = (box: Box) => isFree(box) && !obstacles.some((disc) => touches(box, disc));

  for (const { disc, forms } of labels) {
    const spots = forms.flatMap((form) =>
      SIDES.map((side) => ({ ...form, ...boxBeside(disc, form, side) })),
    );
    const spot = spots.find(isClear) ?? spots.slice(-SIDES.length).find(isFree);
    if (spot) placed.push(spot);
  }
  return placed;
}
