// A bot for the board CORRIDOR and for galaxies. Its argument says how it behaves in a tournament.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

const answer = (object) => console.log(JSON.stringify(object));
const play = ({ moveCount }) =>
  answer(moveCount === undefined ? { orders: [] } : { move: moveCount === 0 ? 'left' : 'right' });

const BEHAVIOURS = {
  good: play,
  crash() {
    console.error('\x1b[2JKeyError: 7');
    process.exitCode = 3;
    process.stdin.destroy();
  },
  hang() {
    const helper = spawn('sleep', ['600']);
    console.error('thinking');
    appendFileSync('pids', `${process.pid}\n${helper.pid}\n`);
  },
  /** It adds its environment and its line to the file `input`, and resigns. */
  recording(_game, line) {
    appendFileSync('input', `${JSON.stringify(process.env)}\n${line}\n`);
    answer({ resign: true });
  },
  rubbish: () => console.log('lorem ipsum\n{"move":"sideways"}'),
  huge: () => console.log(`{"moves":${'['.repeat(50)}${']'.repeat(50)}}`),
  /** It stops before its second move for as long as the file `hold` exists. */
  async held(game) {
    if (game.moveCount === 1) appendFileSync('held', '.');
    while (game.moveCount === 1 && existsSync('hold')) await setTimeout(20);
    play(game);
  },
};

for await (const line of createInterface(process.stdin)) {
  const { game } = JSON.parse(line);
  if (game.tournamentId) await BEHAVIOURS[process.argv[2]](game, line);
  else answer(game.planets ? { orders: [] } : { move: 'pass' });
}
