// The least that plays the arena's default mazes on `classic`: the engine, and a bot on a pipe. It checks
// nothing, keeps no time and saves nothing. It prints its moves a second, without its own start-up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type * as Games from '../../../src/engine/games.js';
import type * as NewMatch from '../../../src/engine/new-match.js';
import { runToEnd } from '../../../src/engine/steps.js';

// The built engine is loaded, since that is what the arena runs.
const built = (file: string) =>
  import(new URL(`../../../dist/src/engine/${file}`, import.meta.url).href);
const { gameNamed } = (await built('games.js')) as typeof Games;
const { createMatch } = (await built('new-match.js')) as typeof NewMatch;

const MAZE = gameNamed('maze');
const start = performance.now();
let moves = 0;
for (let seed = 0; seed < 20; seed++) {
  for (const ghostStrategy of MAZE.contests[0].defaultOpponents ?? []) {
    const match = createMatch(MAZE, { seed, ghostStrategy });
    const bot = spawn(process.argv[2]!, { shell: true });
    const ask = () => bot.stdin.write(`${JSON.stringify({ game: match.view() })}\n`);
    let line = '';
    bot.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (!(line += text).endsWith('\n')) return;
      runToEnd(match.play(match.side, JSON.parse(line) as object));
      match.dropReports();
      line = '';
      if (match.result || match.at >= 3000) bot.stdin.end();
      else ask();
    });
    ask();
    await once(bot, 'close');
    moves += match.at;
  }
}
console.log((1000 * moves) / (performance.now() - start));
