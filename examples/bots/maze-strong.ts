// A bot to measure yours against. maze-strategy.ts chooses its moves.
import { createInterface } from 'node:readline';
import { chooseMove, type Game } from './maze-strategy.js';

let [score, hunger] = [0, 0];
for await (const line of createInterface(process.stdin)) {
  const { game } = JSON.parse(line) as { game: Game };
  hunger = game.score > score ? 0 : hunger + 1;
  score = game.score;
  console.log(JSON.stringify({ move: chooseMove(game, hunger) }));
}
