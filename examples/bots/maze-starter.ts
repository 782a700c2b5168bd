// Keeps away from ghosts, eats a cookie that is next to it, and otherwise wanders.
import { createInterface } from 'node:readline';

type Point = { x: number; y: number };
type Game = { rows: string[]; player: Point; ghosts: Point[]; legalMoves: string[] };

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

createInterface(process.stdin).on('line', (line) => {
  const { rows, player, ghosts, legalMoves } = (JSON.parse(line) as { game: Game }).game;
  let best = { move: 'pass', worth: -Infinity };
  for (const [move, [dx, dy]] of Object.entries(STEPS)) {
    const [x, y] = [player.x + dx, player.y + dy];
    const danger = ghosts.some((ghost) => Math.abs(ghost.x - x) + Math.abs(ghost.y - y) <= 1);
    const worth = Number(rows[y]?.[x] === '*') - 2 * Number(danger) + Math.random();
    if (legalMoves.includes(move) && worth > best.worth) best = { move, worth };
  }
  console.log(JSON.stringify({ move: best.move }));
});
