import { Injectable } from '@nestjs/common';
import type { GameTypes } from '../../../engine/definition.js';
import { Refusal } from '../../../engine/refusal.js';
import { Limits } from '../../config/limits.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { WriteConflict } from '../../database/errors.js';
import { Problem } from '../../errors/problem.js';
import { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { isDamage } from '../../saves/damage.js';
import type { Game, Viewer } from '../../saves/game.js';
import { GameClock } from '../../saves/game-clock.js';
import { IdempotencyService } from '../../saves/idempotency/idempotency.service.js';
import { StorageQuota } from '../../saves/quotas/storage-quota.js';
import { GameStore } from '../../saves/store/game-store.js';
import type { Waiter } from '../../saves/waiting/waiter.js';
import { Waiters } from '../../saves/waiting/waiters.js';
import { deadlinesAfter } from '../deadlines.js';
import type { TournamentTurns, TournamentTurnsRequest } from '../dto/turns.dto.js';
import { kindOf, notEntered, statusOf, type Tournament } from '../tournament.js';
import { TournamentStore } from '../tournament-store.js';
import { type Answered, AnswersService } from './answers.service.js';
import { Asking } from './asking.js';
import { Matchmaker } from './matchmaker.js';
import { type PacedCall, Pacing } from './pacing.js';
import { type Progress, readProgress } from './progress.js';
import { ResultRecorder } from './result-recorder.js';
import { TurnProvider } from './turn-provider.js';

/** One entrant's call for turns. */
interface Call extends PacedCall {
  id: string;
  limit: number;
}

interface Situation extends Progress {
  tournament: Tournament;
}

const withoutTurns = (answered: Answered[]) => answered.map(({ turn, ...result }) => result);

/** Plays an entrant's answers, begins the games that they have room for, and gives their turns. */
@Injectable()
export class TurnsService {
  constructor(
    private readonly database: Database,
    private readonly tournaments: TournamentStore,
    private readonly games: GameStore,
    private readonly answers: AnswersService,
    private readonly pacing: Pacing,
    private readonly asking: Asking,
    private readonly matchmaker: Matchmaker,
    private readonly provider: TurnProvider,
    private readonly results: ResultRecorder,
    private readonly waiters: Waiters,
    private readonly idempotency: IdempotencyService,
    private readonly storage: StorageQuota,
    private readonly clock: GameClock,
    private readonly limits: Limits,
  ) {}

  async play(
    id: string,
    keyed: RequestContext,
    { answers = [], limit = 1, waitSeconds = 0 }: TournamentTurnsRequest,
  ): Promise<Result<TournamentTurns>> {
    // The request's idempotency key and expected version are not those of any one game.
    const context = Object.assign(new RequestContext(), keyed);
    context.idempotency = context.expectedVersion = undefined;
    context.respondsLater = true;
    const busySince = context.receivedAt ?? this.clock.now();
    const call = { id, context, limit, answers: answers.length, busySince };
    const { tournament, entryId } = await this.registerAsking(call);
    const [{ data: answered, facts }, before] = await this.pacing.run(call, answers.length, () =>
      Promise.all([
        this.playOnce(keyed, () => this.answers.playAll(tournament, answers, context)),
        answers.length > 0 ? this.progressOf(tournament, entryId) : undefined,
      ]),
    );

    const known = new Map(answered.map(({ gameId, turn }) => [gameId, turn]));
    const waits = waitSeconds > 0 && ![...known.values()].some(Boolean);
    // If each of the entrant's games goes on and no other can begin, there is nothing new to read.
    const goesOn = before?.underWay.length && before.underWay.every((gameId) => known.get(gameId));
    const situation =
      goesOn && !this.mayBegin(call, before)
        ? { tournament, ...before }
        : await (waits ? this.waitForTurn(call, entryId, waitSeconds) : this.readSituation(call));
    const kind = kindOf(tournament);
    const turnIn = async (gameId: string) =>
      known.get(gameId) ??
      this.readGame(tournament, gameId, context, (...both) => this.provider.turnOf(kind, ...both));
    const readTurns = async (hasWaited: boolean) => {
      // A rival may have begun a game during the wait, and its clock is running.
      const progress = hasWaited ? await this.progressOf(tournament, entryId) : situation;
      return { ...progress, ready: await Promise.all(progress.underWay.map(turnIn)) };
    };
    const { underWay, unbegun, ready } = await this.pacing.run(
      call,
      situation.underWay.length,
      readTurns,
    );

    context.signal.throwIfAborted();
    const turns = ready.flatMap((turn) => (turn ? this.provider.give(turn, context) : []));
    const results = withoutTurns(answered);
    const status = statusOf(situation.tournament);
    return new Result(
      { results, turns, underWay, remaining: underWay.length + unbegun, status },
      facts,
    );
  }

  private async registerAsking({ id, context, limit }: Call) {
    const { tournament, entry } = await this.tournaments.visit(id, context);
    if (!entry) throw notEntered();
    await this.asking.note(tournament, entry.id, limit);
    return { tournament, entryId: entry.id };
  }

  /**
   * Gives a repeat the results of the first request. They are recorded after the answers' own
   * commits, which is safe because `at` and `turn` keep an answer from being played twice.
   */
  private async playOnce(context: RequestContext, play: () => Promise<Answered[]>) {
    if (!context.idempotency) return new Result(await play());
    const earlier = await this.idempotency.find(context);
    if (earlier) return new Result(earlier.outcome as Answered[], { isReplay: true });
    // Logs may have filled the entrant's storage, which must not cost them their games.
    if (!(await this.storage.hasRoom(context.me.id))) return new Result(await play());
    const answered = await play();
    const results = withoutTurns(answered);
    const change = this.idempotency.attach(context, results, new Change());
    await this.database
      .commit(this.storage.charge(change, context.me.id, ''))
      .catch((error: unknown) => {
        if (!(error instanceof WriteConflict)) throw error;
      });
    return new Result(answered);
  }

  /** Reads how the entrant stands, after beginning any games that they have room for. */
  private async readSituation(call: Call): Promise<Situation> {
    const { tournament, entryId } = await this.registerAsking(call);
    if (tournament.phase === 'finished') return { tournament, underWay: [], unbegun: 0 };
    const progress = await this.progressOf(tournament, entryId);
    if (tournament.phase !== 'running' || !this.mayBegin(call, progress)) {
      return { tournament, ...progress };
    }
    const begin = () => this.beginGames(call, tournament, entryId, progress);
    return progress.underWay.length === 0 ? this.pacing.runFirst(begin, call) : begin();
  }

  private async beginGames(call: Call, tournament: Tournament, entryId: string, before: Progress) {
    const isBehind = () => this.pacing.isBehind(call, before.underWay.length);
    const refusal = await this.matchmaker
      .begin(tournament, entryId, call.limit, call.context, isBehind)
      .catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
    const progress = await this.progressOf(tournament, entryId);
    // Throw a refusal only if the response would have no games or results to report.
    if (refusal && progress.underWay.length === 0 && call.answers === 0) throw refusal;
    return { tournament, ...progress };
  }

  /** A server that is behind begins an entrant's first game, but no further ones. */
  private mayBegin(call: Call, { underWay, unbegun }: Progress): boolean {
    const hasRoom = unbegun > 0 && underWay.length < call.limit;
    return hasRoom && (underWay.length === 0 || !this.pacing.isBehind(call, underWay.length));
  }

  private progressOf(tournament: Tournament, entryId: string): Promise<Progress> {
    return this.database.read((manager) => readProgress(manager, tournament, entryId));
  }

  /** Waits for a turn that the entrant has not been given, or until none can come any more. */
  private waitForTurn(call: Call, entryId: string, seconds: number): Promise<Situation> {
    return this.waiters.during(call.id, call.context, async (waiter) => {
      waiter.follow(entryId);
      // Each check also renews the note that the entrant is asking.
      const timer = setInterval(() => waiter.wake(), this.limits.askingMs / 2);
      waiter.onClose(() => clearInterval(timer));
      let checks = 0;
      const check = async () => {
        if (checks++ > 0) call.busySince = this.clock.now();
        const situation = await this.readSituation(call);
        return { situation, isDone: await this.endsWait(situation, call, waiter) };
      };
      return (await waiter.until(seconds, check, ({ isDone }) => isDone)).situation;
    });
  }

  private async endsWait(situation: Situation, { context, limit }: Call, waiter: Waiter) {
    const { tournament, underWay, unbegun } = situation;
    const noneCanCome = underWay.length === 0 && (unbegun === 0 || limit === 0);
    // A tournament that is about to finish is waited for, so that the response can say that it has.
    const goesOn = () => tournament.phase === 'running' && deadlinesAfter(tournament).length > 0;
    if (noneCanCome && (tournament.phase === 'finished' || goesOn())) return true;

    const hasNewTurn = (gameId: string) => {
      waiter.follow(gameId);
      return this.readGame(tournament, gameId, context, (game, { seat }) => {
        // The game has ended since the progress was read, so there may be room for another.
        if (kindOf(tournament).resultOf(game.state)) waiter.wake();
        return this.provider.hasNewTurn(kindOf(tournament), game, seat);
      });
    };
    return (await Promise.all(underWay.map(hasNewTurn))).some(Boolean);
  }

  /** Returns `undefined` for a damaged or erased game, so that the entrant's other games go on. */
  private async readGame<A>(
    tournament: Tournament,
    gameId: string,
    context: RequestContext,
    use: (game: Game<GameTypes>, viewer: Viewer<GameTypes>) => A | Promise<A>,
  ): Promise<A | undefined> {
    try {
      return await this.games.read({ kind: kindOf(tournament), id: gameId }, context, use);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (isDamage(error)) await this.results.recordLost(tournament.id, gameId);
      return undefined;
    }
  }
}
