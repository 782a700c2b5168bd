// Turns the ghosts' plans into an answer's `debug`, which `starmaze replay` draws on the board.
import type { Plan, Point } from './maze-ghosts-strategy.js';

const COLORS: Record<Plan['role'], string> = {
  chases: 'red',
  'cuts off': 'cyan',
  follows: 'orange',
  'has no way to the player': 'gray',
};
/** A drawing's size is limited, so a long path is cut short. */
const MAX_STEPS = 40;

export function draw(plans: Plan[]) {
  return {
    text: plans.map(({ name, role }) => `${name} ${role}`).join(', '),
    lines: plans.flatMap(({ role, path }) =>
      stepsOf(path.slice(0, MAX_STEPS + 1)).map((step) => ({ ...step, color: COLORS[role] })),
    ),
  };
}

function stepsOf(path: Point[]): { from: Point; to: Point }[] {
  return path.flatMap((from, index) => {
    const to = path[index + 1];
    // A step that wraps around the edge would be drawn right across the board.
    return to && Math.abs(to.x - from.x) + Math.abs(to.y - from.y) === 1 ? { from, to } : [];
  });
}
