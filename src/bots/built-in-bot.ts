// A built-in opponent as a bot, which `builtin:NAME` runs. It knows only what its lines tell it.
import { contestOf } from '../contest/tournament.js';
import { commandOf } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import { jsonLine } from '../engine/json-line.js';
import { matchFromView } from '../engine/new-match.js';
import { seedOf } from '../engine/seed.js';
import { runToEnd } from '../engine/steps.js';
import { readLines } from './read-lines.js';

const [name = '', level = ''] = process.argv.slice(2);
const game = gameNamed(name);

readLines(process.stdin, (line) => {
  const view = (JSON.parse(line) as { game: { you?: string } }).game;
  const match = matchFromView(game, view, {});
  const side = view.you ?? match.side;
  const seat = { side, level, seed: seedOf(match.start.setup) };
  if (game.playBuiltIn) runToEnd(game.playBuiltIn(match, seat));
  const commands = match.entries.filter((entry) => entry.side === side).map(commandOf);
  process.stdout.write(jsonLine(contestOf({ game: name, seat: side }).turns.actionOf(commands)));
});
