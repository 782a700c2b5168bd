// Plays the maze through the API, with the strategy of bots/maze-strategy.ts.
//
//   npx tsx examples/maze-bot.ts [random|chase|pack|master] [seed] [board id]
//
// It plays on the server at STARMAZE_URL (default: http://localhost:3000), as the owner of
// STARMAZE_TOKEN. Without a token it registers, with REGISTRATION_KEY if the server needs one.
import { bodyOf, signIn } from './api.js';
import { choosePlan } from './bots/maze-strategy.js';

const MOVES_TO_GIVE_UP = 1000;

const [ghostStrategy = 'random', seed, boardId] = process.argv.slice(2);
const api = await signIn('Maze bot');
const body = { ghostStrategy, boardId, seed: seed ? Number(seed) : undefined };
let game = await bodyOf(api.POST('/v1/maze-games', { body }));
const params = { path: { id: game.id } };
console.log(`Maze game ${game.id}, seed ${game.seed}, against ${ghostStrategy} ghosts`);

let hunger = 0;
while (game.status === 'playing' && hunger < MOVES_TO_GIVE_UP) {
  const { move } = choosePlan(game, hunger);
  const played = await bodyOf(api.POST('/v1/maze-games/{id}/moves', { params, body: { move } }));
  for (const { effects, screen, lives } of played.turns) {
    if (effects.includes('caught')) console.log(`Caught on screen ${screen}; lives: ${lives}.`);
    if (effects.includes('screen-cleared')) console.log(`Cleared screen ${screen}.`);
  }
  hunger = played.game.score > game.score ? 0 : hunger + 1;
  game = played.game;
}
if (game.status === 'playing')
  game = await bodyOf(api.POST('/v1/maze-games/{id}/resign', { params }));
console.log(`The bot ${game.status} on screen ${game.screen}, with ${game.score} points.`);
