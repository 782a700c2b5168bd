// Searches ahead with the engine: it goes for the nearest cookie, by a move that it can survive.
//
//   starmaze arena maze "search=node dist/examples/bots/maze-search.js" example:strong
import { createInterface } from 'node:readline';
import { mazeFromView, type Maze, type Move } from 'starmaze/engine';
import { choosePlan, type Game } from './maze-strategy.js';

const DEPTH = 12;
/** The game's seed is hidden, so each move is tried under several guesses of it. */
const SEEDS = [1, 2, 3];
const MOVES_TO_TRY = 150;

/** The most moves, up to `depth`, that the player is found to last after `move`. */
function survival(maze: Maze, move: Move, depth: number, budget: { moves: number }): number {
  const next = maze.clone();
  budget.moves--;
  if (next.play(move).some(({ effects }) => effects.includes('caught'))) return 0;
  const { status, legalMoves } = next.view();
  if (status === 'won' || depth === 1) return depth;
  let best = 0;
  for (const reply of legalMoves) {
    if (best === depth - 1 || budget.moves <= 0) break;
    best = Math.max(best, survival(next, reply, depth - 1, budget));
  }
  return 1 + best;
}

/** Takes the strategy's favourite among the moves that last longest. */
function search(game: Game, hunger: number): Move {
  const guesses = SEEDS.map((seed) => mazeFromView(game, { seed }));
  let best = { move: 'pass' as Move, lasts: -1 };
  let legalMoves = game.legalMoves;
  while (legalMoves.length > 0 && best.lasts < DEPTH * SEEDS.length) {
    const { move } = choosePlan({ ...game, legalMoves }, hunger);
    const lasts = guesses.reduce(
      (sum, maze) => sum + survival(maze, move, DEPTH, { moves: MOVES_TO_TRY }),
      0,
    );
    if (lasts > best.lasts) best = { move, lasts };
    legalMoves = legalMoves.filter((other) => other !== move);
  }
  return best.move;
}

let [score, hunger] = [0, 0];
for await (const line of createInterface(process.stdin)) {
  const { game } = JSON.parse(line) as { game: Game };
  hunger = game.score > score ? 0 : hunger + 1;
  score = game.score;
  console.log(JSON.stringify({ move: search(game, hunger) }));
}
