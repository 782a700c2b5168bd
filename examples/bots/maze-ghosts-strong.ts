// Ghosts to measure yours against. maze-ghosts-strategy.ts chooses their moves, and
// maze-ghosts-drawing.ts shows why.
import { createInterface } from 'node:readline';
import { draw } from './maze-ghosts-drawing.js';
import { choosePlans, type Game } from './maze-ghosts-strategy.js';

for await (const line of createInterface(process.stdin)) {
  const { game, toMove } = JSON.parse(line) as { game: Game; toMove: string[] };
  const plans = choosePlans(game);
  const ghosts = toMove.map((ghost) => plans.find(({ name }) => name === ghost)?.move);
  console.log(JSON.stringify({ ghosts, debug: draw(plans) }));
}
