import { ApiError, bodyOf, type Client, type Schemas } from '../client/index.js';
import type { paths } from '../client/schema.js';
import { contestOf } from '../contest/tournament.js';
import type { ActionRefusal } from '../engine/definition.js';
import { type Bot, BotGame } from './bot-game.js';
import { fetchEnding } from './fetch-ending.js';
import { Outbox } from './outbox.js';
import type { TurnTally } from './turn-tally.js';

/** A turn whose delivery was lost is listed again when the next wait ends, so waits are short. */
const WAIT_SECONDS = 2;
/** How long an answer may wait to share a request: at most this, and a fiftieth of a turn. */
const MAX_DELAY_MS = 100;
/** A bot is timed out up to this much early, so that its resignation and note arrive in time. */
const MAX_RESERVE_MS = 500;

type Answer = Schemas['TournamentAnswer'];
type Turn = Schemas['TournamentTurn'];
type Result = Schemas['AnswerResult'];
type TurnsResponse = Schemas['TournamentTurns'];

interface EntrantOptions {
  api: Client;
  tournament: Schemas['Tournament'];
  bot: Bot;
  /** How many games are played at once. */
  jobs: number;
  /** Once it aborts, the games under way are played to their end, and no other is begun. */
  drain: AbortSignal;
  /** Once it aborts, the bots are killed and their games are left as they are. */
  stop: AbortSignal;
  /** Is called before the game is resigned. */
  onFailure: (report: string) => void;
  onGameEnd: (game: EndedGame) => void;
  onWaitingForStart?: () => void;
}

interface EndedGame {
  gameId: string;
  tally: TurnTally;
  hasFailed: boolean;
  wasSilent: boolean;
  /** How many of the entry's games are unfinished. */
  remaining: number;
}

interface Game {
  readonly bot: BotGame;
  /** The turn that the bot was last given. */
  turn: Turn;
  /** True from when the bot is given a turn until the server has responded to its answer. */
  isBusy: boolean;
  /** A later turn that came while it was busy. */
  next?: Turn;
  refusals: ActionRefusal[];
  /** The `seq` of the last report that the bot was given. */
  seq: number;
  hasFailed: boolean;
  /** Requests up to this number were sent before the game last changed, so may show it stale. */
  staleUpTo: number;
}

/** Plays one entry's games: it fetches turns, hands each to its game's bot, and sends the answers. */
export class Entrant {
  private readonly games = new Map<string, Game>();
  private readonly ended = new Map<string, Promise<void>>();
  private readonly outbox: Outbox<Answer>;
  private rules?: object;
  private callsMade = 0;
  private openCalls = 0;
  private isPolling = false;
  /** Whether the server was last told that more games may begin. */
  private isAsking = false;
  private isOver = false;
  private finish = (): void => undefined;
  private fail: (error: unknown) => void = () => undefined;

  constructor(private readonly options: EntrantOptions) {
    const delayMs = Math.min(
      MAX_DELAY_MS,
      (1000 * options.tournament.setup.turnTimeoutSeconds) / 50,
    );
    this.outbox = new Outbox((answers) => this.requestTurns(answers, 0).catch(this.fail), delayMs);
  }

  /** Resolves when no game is left to play. However it ends, all its bots have exited. */
  async play(): Promise<void> {
    const { api, tournament, stop } = this.options;
    // The server's rules are sent rather than this release's, which may be older.
    const path = `/v1/rules/${tournament.game}` as Extract<keyof paths, `/v1/rules/${string}`>;
    const params = { query: { version: tournament.rulesVersion } };
    if (contestOf(tournament.setup).rules) this.rules = await bodyOf(api.GET(path, { params }));
    try {
      await new Promise<void>((resolve, reject) => {
        [this.finish, this.fail] = [resolve, reject];
        stop.addEventListener('abort', () => this.fail(stop.reason));
        // The first call does not wait, since an earlier run may have left turns unanswered.
        this.requestTurns([], 0).catch(reject);
      });
    } finally {
      this.isOver = true;
      const running = [...this.games.values()].map(({ bot }) => bot.stop());
      await Promise.all([...running, ...this.ended.values()]);
    }
  }

  private async requestTurns(answers: Answer[], waitSeconds: number): Promise<void> {
    const { api, tournament, jobs, drain } = this.options;
    const number = ++this.callsMade;
    const limit = drain.aborted || this.isOver ? 0 : jobs;
    this.isAsking = limit > 0;
    this.openCalls++;
    const response = await bodyOf(
      api.POST('/v1/tournaments/{id}/turns', {
        // `turn` already makes a repeat safe, and a key would cost the server one more commit.
        params: { path: { id: tournament.id }, header: { 'Idempotency-Key': '' } },
        body: { answers, waitSeconds, limit },
      }),
    ).catch((error: unknown) => this.refuseSingly(answers, error));
    this.openCalls--;
    if (waitSeconds > 0) this.isPolling = false;
    if (!response || this.isOver) return;

    const answered = new Set(answers.map(({ gameId }) => gameId));
    const isFresh = (id: string) =>
      answered.has(id) || number > (this.games.get(id)?.staleUpTo ?? 0);
    const over = [...this.games.keys()].filter(
      (id) => isFresh(id) && !response.underWay.includes(id),
    );
    for (const result of response.results) this.recordResult(result, over.includes(result.gameId));
    for (const id of over) this.endGame(id, response.remaining);
    for (const turn of response.turns) this.offerTurn(turn, isFresh(turn.gameId));
    this.finishOrPoll(response);
  }

  /** Resends a refused batch singly, since one answer that is too large or deep fails them all. */
  private refuseSingly(answers: Answer[], error: unknown): undefined {
    const isBadBody = error instanceof ApiError && [400, 413].includes(error.problem.status);
    if (!isBadBody || answers.length === 0) throw error;
    const { code, detail } = error.problem;
    for (const answer of answers) {
      const game = this.games.get(answer.gameId);
      if (game?.hasFailed && answers.length === 1) throw error;
      if (answers.length > 1) this.requestTurns([answer], 0).catch(this.fail);
      else if (game) this.askBot(game, game.turn, [{ code, detail }]).catch(this.fail);
    }
  }

  private recordResult({ gameId, refusals, warnings = [] }: Result, isOver: boolean): void {
    const game = this.games.get(gameId);
    if (!game) return;
    const { next } = game;
    // `wrong-moment` means that a repeated request found its answer played already.
    game.refusals = refusals.filter(({ code }) => code !== 'wrong-moment');
    game.bot.tally.addRefusals(game.refusals);
    for (const warning of warnings) game.bot.warnOnce(`was warned by the server: ${warning}`);
    Object.assign(game, { isBusy: false, next: undefined, staleUpTo: this.callsMade });
    if (next && !isOver) this.offerTurn(next, false);
  }

  private offerTurn(turn: Turn, isFresh: boolean): void {
    if (this.ended.has(turn.gameId)) return;
    const known = this.games.get(turn.gameId);
    const isNew = !known || turn.turn > known.turn.turn;
    const game = known ?? this.beginGame(turn);
    if (game.isBusy) {
      if (isNew) game.next = turn;
    } else if (isNew || (isFresh && turn.turn === game.turn.turn)) {
      this.askBot(game, turn, game.refusals).catch(this.fail);
    }
  }

  private beginGame(turn: Turn): Game {
    const { options } = this;
    const bot = new BotGame(options.bot, options.tournament.setup, turn.gameId, this.rules);
    const staleUpTo = this.callsMade;
    const game = { bot, turn, staleUpTo, refusals: [], seq: 0, isBusy: false, hasFailed: false };
    this.games.set(turn.gameId, game);
    return game;
  }

  private async askBot(game: Game, turn: Turn, refusals: ActionRefusal[]): Promise<void> {
    Object.assign(game, { turn, isBusy: true, seq: turn.reports.at(-1)?.seq ?? game.seq });
    const { gameId, at } = turn;
    const { turns } = contestOf(this.options.tournament.setup);
    const msLeft = Math.round(turn.msLeft - Math.min(MAX_RESERVE_MS, turn.msLeft / 4));
    const { answer, failure, log, debug } = await game.bot.decide({
      ...turn,
      game: JSON.stringify(turn.game),
      prompt: turns.promptOf?.(turn.game),
      progress: turns.progressOf(turn.game),
      refusals,
      msLeft,
    });
    if (this.isOver || this.ended.has(gameId)) return;
    if (failure && !game.hasFailed) {
      game.hasFailed = true;
      this.options.onFailure(failure);
    }
    // `resign` keeps an empty answer from passing for a log alone, which would not be refused.
    const isEmpty = Object.values(answer).every((value) => value === null);
    const marker = log && isEmpty && { resign: false };
    this.outbox.add({ ...answer, ...marker, log, debug, gameId, at, turn: turn.turn });
  }

  private endGame(gameId: string, remaining: number): void {
    const game = this.games.get(gameId);
    if (!game) return;
    this.games.delete(gameId);
    this.ended.set(gameId, this.stopBot(gameId, game).catch(this.fail));
    const { tally, wasSilent } = game.bot;
    this.options.onGameEnd({ gameId, tally, hasFailed: game.hasFailed, wasSilent, remaining });
  }

  /** Shows the bot the finished game if it wants that, and sends what it has printed since its last answer. */
  private async stopBot(gameId: string, { bot, seq, refusals }: Game): Promise<void> {
    const { api, tournament } = this.options;
    const ending = bot.wantsEnd ? await fetchEnding(api, tournament.setup, gameId, seq) : undefined;
    const log = await bot.stop(ending && { ...ending, refusals });
    if (log) await this.requestTurns([{ gameId, at: bot.at, log }], 0);
  }

  /** Finishes, or else waits for more turns unless the responses to answers will bring them all. */
  private finishOrPoll({ status, remaining, underWay }: TurnsResponse): void {
    const { jobs, drain, onWaitingForStart } = this.options;
    if (status === 'open') onWaitingForStart?.();
    const toBegin = drain.aborted ? 0 : status === 'open' ? 1 : Math.min(jobs, remaining);
    const wanted = Math.max(toBegin, underWay.length, this.games.size);
    if (wanted === 0 && remaining === 0) this.finish();
    else if (wanted === 0 && this.openCalls === 0) {
      // Until the server hears that no more are wanted, a rival can begin a game with this entry.
      if (this.isAsking) this.requestTurns([], 0).catch(this.fail);
      else this.finish();
    }

    const busy = [...this.games.values()].filter(({ isBusy }) => isBusy).length;
    if (busy >= wanted || this.isPolling) return;
    this.isPolling = true;
    this.requestTurns([], WAIT_SECONDS).catch(this.fail);
  }
}
