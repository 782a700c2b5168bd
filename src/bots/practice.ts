import { bodyOf, type Client, type Schemas } from '../client/index.js';
import { OperatorError } from '../server/config/operator-error.js';
import { BotGame, type Action, type Refusal } from './bot-game.js';
import type { Bot } from './bot-process.js';
import type { Run } from '../cli/runner/run.js';
import { indent } from '../cli/runner/status-line.js';

/** A tournament for people may allow days for a turn. */
const MAX_SECONDS = 60;

type Setup = Schemas['TournamentSetup'];

interface PracticeGame {
  kind: 'maze-games' | 'galaxies';
  game: Schemas['MazeGame'] | Schemas['Galaxy'];
  rules?: Schemas['GalaxyRules'];
  /** Gives the reason why the turn is not over, if it is not. */
  play(action: Action): Promise<Refusal | undefined>;
}

/** Tries a bot on one turn of an ordinary game, so that a broken one costs no real attempt. */
export async function practise(api: Client, setup: Setup, bot: Bot, run: Run): Promise<void> {
  const practice = await (setup.game === 'maze' ? practiceMaze(api) : practiceGalaxy(api, setup));
  const { kind, game, rules } = practice;
  const msLeft = 1000 * Math.min(MAX_SECONDS, setup.turnTimeoutSeconds + setup.bankSeconds);
  const player = new BotGame(bot, rules);
  run.signals.stop.addEventListener('abort', () => void player.stop());
  try {
    let refusal: Refusal | undefined;
    do {
      const turn = { at: 0, msLeft, game, reports: [] };
      const { action, failure } = await player.decide(turn, refusal ? [refusal] : []);
      run.signals.stop.throwIfAborted();
      if (action.resign) {
        run.status.say(indent(failure ?? 'The bot resigned.'));
        throw new OperatorError('the bot failed its practice turn, so no game was played');
      }
      refusal = await practice.play(action);
    } while (refusal);
  } finally {
    await player.stop();
    await api.DELETE(`/v1/${kind}/{id}`, { params: { path: { id: game.id } } });
  }
}

async function practiceMaze(api: Client): Promise<PracticeGame> {
  const game = await bodyOf(api.POST('/v1/maze-games', { body: { name: 'Practice', seed: 1 } }));
  const params = { path: { id: game.id } };
  async function play({ move, moves }: Action): Promise<Refusal | undefined> {
    const body = { move, moves };
    const { data, error } = await api.POST('/v1/maze-games/{id}/moves', { params, body });
    if (error) return { code: error.code, detail: error.detail };
    return data.game.moveCount > 0
      ? undefined
      : { code: 'blocked', detail: 'a wall is in the way' };
  }
  return { kind: 'maze-games', game, play };
}

async function practiceGalaxy(api: Client, setup: Setup): Promise<PracticeGame> {
  const { cyclesPerTurn, settings } = setup;
  const clock = { mode: 'lockstep' as const, cyclesPerTurn };
  const body = { name: 'Practice', seed: 1, clock, visibility: settings.visibility };
  const rules = await bodyOf(api.GET('/v1/rules/galaxy'));
  const game = await bodyOf(api.POST('/v1/galaxies', { body }));
  // A tournament skips the orders that it refuses, so any list ends a turn.
  const unreadable = { code: 'invalid-request', detail: 'orders must be a list' };
  const play = ({ orders }: Action) =>
    Promise.resolve(Array.isArray(orders) ? undefined : unreadable);
  return { kind: 'galaxies', game, rules, play };
}
