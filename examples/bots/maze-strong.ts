// A bot to measure yours against. maze-strategy.ts chooses its moves, and maze-drawing.ts shows why.
import { createInterface } from 'node:readline';
import { draw } from './maze-drawing.js';
import { choosePlan, type Game } from './maze-strategy.js';

let [score, hunger] = [0, 0];
for await (const line of createInterface(process.stdin)) {
  const { game } = JSON.parse(line) as { game: Game };
  hunger = game.score > score ? 0 : hunger + 1;
  score = game.score;
  const plan = choosePlan(game, hunger);
  console.log(JSON.stringify({ move: plan.move, debug: draw(plan) }));
}
