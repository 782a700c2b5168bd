import { planFixture, resultFor } from '../contest/games.js';
import { contestOf, type TournamentRules } from '../contest/tournament.js';
import { gameNamed } from '../engine/games.js';
import { runToEnd } from '../engine/steps.js';
import type { Bot } from './bot-game.js';
import { RESIGNED } from './bot-game.js';
import { LocalGame } from './local-game.js';

/** The most that a turn and the bank each allow. A tournament for people may allow days. */
const MAX_SECONDS = 30;

/**
 * Tries a bot on one turn of a match in memory, so that a broken one costs no real game.
 * @returns why the bot failed, if it did
 */
export async function practise(
  tournament: TournamentRules,
  bot: Bot,
  stop: AbortSignal,
): Promise<string | undefined> {
  const game = practiceGame(tournament, bot);
  await game.play(stop, 1);
  if (resultFor(game.match, game.match.side).endReason !== 'resigned') return undefined;
  return game.seats[0]?.note ?? RESIGNED;
}

function practiceGame({ setup: real, rulesVersion: wanted }: TournamentRules, bot: Bot): LocalGame {
  const game = gameNamed(real.game);
  // The server may be of a later release, with rules that this one does not have.
  const rulesVersion = Math.min(wanted, game.rulesVersion);
  // Only the server has the board that a tournament names, so no setting may depend on its screens.
  const { boardId } = real.settings;
  const setup = {
    ...real,
    ...(boardId && contestOf(real).resolve?.({ settings: { boardId } })),
    name: 'Practice',
    turnTimeoutSeconds: Math.min(real.turnTimeoutSeconds, MAX_SECONDS),
    bankSeconds: Math.min(real.bankSeconds, MAX_SECONDS),
  };
  const pairing = { mapSeed: 1, playSeed: 1, opponent: contestOf(real).opponents[0] };
  const plan = runToEnd(planFixture({ setup, rulesVersion }, 0, pairing));
  return new LocalGame({ id: 'practice', label: 'practice' }, setup, plan, [
    { ...bot, name: 'Bot', side: plan.side },
  ]);
}
