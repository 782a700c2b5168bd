import { Answer, checkAnswer } from '../contest/answer.js';
import { planFixture } from '../contest/games.js';
import type { TournamentRules } from '../contest/tournament.js';
import type { ActionRefusal } from '../engine/definition.js';
import { gameNamed } from '../engine/games.js';
import { validate } from '../engine/input/validate.js';
import { Match } from '../engine/match.js';
import { Refusal } from '../engine/refusal.js';
import { runToEnd } from '../engine/steps.js';
import { BotGame } from './bot-game.js';
import type { Bot } from './bot-process.js';

/** A tournament for people may allow days for a turn. */
const MAX_SECONDS = 60;

/**
 * Tries a bot on one turn of a match in memory, so that a broken one costs no real game.
 * @returns why the bot failed, if it did
 */
export async function practise(
  tournament: TournamentRules,
  bot: Bot,
  stop: AbortSignal,
): Promise<string | undefined> {
  const { setup } = tournament;
  const match = practiceMatch(tournament);
  const { game, side, at } = match;
  const msLeft = 1000 * Math.min(MAX_SECONDS, setup.turnTimeoutSeconds + setup.bankSeconds);
  const player = new BotGame(bot, game.contest.rules?.(match.start.rulesVersion));
  stop.addEventListener('abort', () => void player.stop());
  try {
    let refusals: ActionRefusal[] = [];
    while (match.at === at && match.waitingFor.includes(side)) {
      const turn = { at, msLeft, game: viewAsSaved(match), reports: [] };
      const { action, failure } = await player.decide(turn, refusals);
      stop.throwIfAborted();
      if (action.resign) return failure ?? 'The bot resigned.';
      refusals = play(match, action);
    }
    return undefined;
  } finally {
    await player.stop();
  }
}

function practiceMatch({ setup, rulesVersion: wanted }: TournamentRules): Match {
  const game = gameNamed(setup.game);
  // The server may be of another release, and name no version that this one knows.
  const rulesVersion = wanted <= game.rulesVersion ? wanted : game.rulesVersion;
  // Only the server has the board that a tournament names, so no setting may depend on its screens.
  const { boardId } = setup.settings;
  const onAnyBoard = boardId ? game.contest.resolve?.({ settings: { boardId } }) : {};
  const pairing = { mapSeed: 1, playSeed: 1, opponent: game.opponents[0] };
  const practice = { ...setup, ...onAnyBoard, name: 'Practice' };
  const plan = planFixture({ setup: practice, rulesVersion }, 0, pairing);
  const match = Match.begin(game, runToEnd(plan));
  runToEnd(match.playOn());
  return match;
}

/** A bot may read any field that a server sends, so those of a saved game get stand-ins. */
function viewAsSaved(match: Match): object {
  const now = new Date().toISOString();
  return {
    ...{ id: 'practice', version: 1, createdAt: now, updatedAt: now, watchKey: '' },
    players: match.seats.map(({ side, kind }) => ({
      side,
      kind,
      name: kind === 'person' ? 'Bot' : null,
    })),
    origin: { kind: 'new' },
    ...match.view(),
    ...match.game.viewClock?.({ ...match, dueAt: null }, 0),
  };
}

function play(match: Match, action: object): ActionRefusal[] {
  try {
    const answer = validate(Answer, action);
    checkAnswer(match.game, answer);
    return runToEnd(match.play(match.side, answer));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ code: error.code, detail: error.message }];
  }
}
