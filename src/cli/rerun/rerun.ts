import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { namesBuiltIn } from '../../bots/built-in-bot.js';
import { RerunProcess } from '../../bots/rerun-process.js';
import { actionFieldsOf } from '../../contest/answer.js';
import type { PastTurn } from '../../contest/debug/past-turns.js';
import { contestOf } from '../../contest/tournament.js';
import { asLine } from '../../engine/json-line.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { GameFlags } from '../connect/game-flags.js';
import { botCommand } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';
import { escapeLines } from '../runner/status-line.js';
import { differencesText, type Rerun } from './differences.js';
import { readTurns } from './read-turns.js';

/** @param words the bot's command. Without one, the lines are printed. */
export async function rerun(name: string, words: string[], options: GameFlags) {
  const { turns, game, side } = await readTurns(name, options);
  if (words.length === 0) return printLines(turns);

  const seating = { game: game.name, seat: side };
  const contest = contestOf(seating);
  const { unit } = contest.turns;
  const command = botCommand(seating, words);
  if (namesBuiltIn(command))
    throw new OperatorError('rerun needs a program, and not a built-in bot');
  if (contest.isSymmetric && !options.side) console.error(`The bot plays ${side}.`);
  // Ctrl-C reaches the bot too. It ends the bot, unless a debugger takes it.
  process.on('SIGINT', () => undefined);
  const last = turns.at(-1)?.at;
  const breakFrom = options.at === undefined ? 0 : turns.findIndex(({ at }) => at === last);
  const bot = new RerunProcess(
    { command, env: botEnvironment() },
    actionFieldsOf(seating),
    breakFrom,
  );
  const reruns: Rerun[] = [];
  let failure: string | undefined;
  for (const { at, line, answer } of turns) {
    const reply = await bot.ask(line, `${unit} ${at}`);
    if (typeof reply === 'object') reruns.push({ at, then: answer, now: reply });
    else failure = `at ${unit} ${at}, the bot ${reply}`;
    if (failure) break;
  }
  await bot.stop();
  if (reruns.length > 0) console.log(escapeLines(differencesText(reruns, unit)));
  if (failure) throw new OperatorError(failure);
}

async function printLines(turns: PastTurn[]): Promise<void> {
  const lines = Readable.from(turns).map(({ line }: PastTurn) => asLine(line));
  await pipeline(lines, process.stdout).catch((error: unknown) => {
    // The reader may leave early, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  });
}
