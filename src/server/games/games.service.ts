import { Injectable } from '@nestjs/common';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import type { Steps } from '../../engine/steps.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { Scheduler } from '../runtime/scheduler.js';
import { isDamage } from '../saves/damage.js';
import { DebugStore } from '../saves/debug/debug-store.js';
import type { Game, GameRef, Seat, Viewer } from '../saves/game.js';
import { type GameView, viewGame } from '../saves/game-view.js';
import { History } from '../saves/history/history.js';
import { GameCreator } from '../saves/lifecycle/game-creator.js';
import { Sweeper } from '../saves/lifecycle/sweeper.js';
import { newWatchKey } from '../saves/seats.js';
import { DamagedGameService } from '../saves/store/damaged-game.service.js';
import type { Draft } from '../saves/store/draft.js';
import { GameStore } from '../saves/store/game-store.js';
import { TurnClock } from '../saves/store/turn-clock.js';
import { checkVersion, versionTag } from '../saves/store/version-tag.js';

/** What a player can do with a game of any kind. */
@Injectable()
export class GamesService {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly damaged: DamagedGameService,
    private readonly debug: DebugStore,
    private readonly sweeper: Sweeper,
    private readonly creator: GameCreator,
    private readonly scheduler: Scheduler,
  ) {}

  /** @param makeGame is not called for a repeated request. It is given a function that runs steps. */
  create<T extends GameTypes>(
    kind: GameDefinition<T>,
    context: RequestContext,
    makeGame: (run: <R>(steps: Steps<R>) => Promise<R>) => Promise<Pick<T, 'setup' | 'world'>>,
  ): Promise<Result<GameView<T>>> {
    return this.creator.create(kind, context, async () => ({
      ...(await makeGame((steps) => this.scheduler.runSteps(steps, context))),
      rulesVersion: kind.rulesVersion,
      origin: { kind: 'new' },
    }));
  }

  get<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    at?: number,
  ): Promise<Result<GameView<T>>> {
    return this.show(ref, context, { at }, (game, viewer) => viewGame(ref.kind, game, viewer));
  }

  /** Shows the game as it is, or as it was on reaching a moment. */
  async show<T extends GameTypes, A>(
    ref: GameRef<T>,
    context: RequestContext,
    { at, format = 'json' }: { at?: number; format?: string },
    present: (game: Game<T>, viewer: Viewer<T>) => A,
  ): Promise<Result<A>> {
    if (at === undefined) return this.store.readTagged(ref, context, present, format);
    const [game, viewer] = await this.store.readHistory(ref, context, async (past, viewer) => {
      const { state } = await this.history.atMoment(ref.kind, past, at, context);
      return [{ ...past, state }, viewer] as const;
    });
    // This is outside the read, where a refusal such as `fleet-not-found` would count as damage.
    const data = present(game, viewer);
    checkVersion(context, game, viewer.seat);
    return new Result(data, { versionTag: versionTag(game, viewer, `${format}-${at}`) });
  }

  /**
   * Makes a change that has no outcome but the game itself.
   * @param allowedOverQuota by default, true if the change stores no idempotency record
   */
  edit<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    act: (draft: Draft<T>, seat: Seat<T['side']>) => void | Promise<void>,
    allowedOverQuota = !context.idempotency,
  ): Promise<Result<GameView<T>>> {
    return this.store.change(ref, context, {
      act,
      allowedOverQuota,
      respond: (game, viewer) => viewGame(ref.kind, game, viewer),
    });
  }

  resign<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
  ): Promise<Result<GameView<T>>> {
    return this.edit(ref, context, (draft, { side }) => new TurnClock(draft).resignNow(side), true);
  }

  replaceWatchKey<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
  ): Promise<Result<GameView<T>>> {
    return this.edit(ref, context, (_, seat) => {
      seat.watchKey = newWatchKey();
    });
  }

  /** Gives up the caller's seat. The game is erased when its last player has left. */
  async leave<T extends GameTypes>(ref: GameRef<T>, context: RequestContext): Promise<void> {
    try {
      await this.store.change(ref, context, {
        act: (draft, seat) => {
          if (!draft.match.result) new TurnClock(draft).resignNow(seat.side);
          seat.playerId = null;
          this.debug.remove(draft.change, ref.id, context.me.id);
        },
        allowedOverQuota: true,
        respond: () => undefined,
      });
    } catch (error) {
      if (!isDamage(error)) throw error;
      await this.damaged.unseat(ref.id, context.me.id);
    }
    this.sweeper.purge(ref.id);
  }
}
