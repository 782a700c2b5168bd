import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../runtime/request-context.js';
import { Result } from '../runtime/result.js';
import { isDamage } from '../saves/damage.js';
import type { Draft } from '../saves/store/draft.js';
import type { GameRef } from '../saves/game-kind.js';
import { GameStore } from '../saves/store/game-store.js';
import type { Game, GameTypes, Seat, Viewer } from '../saves/game.js';
import { History } from '../saves/history/history.js';
import { DamagedGameService } from '../saves/store/damaged-game.service.js';
import { newWatchKey } from '../saves/seats.js';
import { Sweeper } from '../saves/lifecycle/sweeper.js';
import { checkVersion, versionTag } from '../saves/store/version-tag.js';

/** What a player can do with a game of either kind. */
@Injectable()
export class GamesService {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly damaged: DamagedGameService,
    private readonly sweeper: Sweeper,
  ) {}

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
   * @param worksWhenFull by default, true if the change stores no idempotency record
   */
  edit<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    act: (draft: Draft<T>, seat: Seat<T['side']>) => void | Promise<void>,
    worksWhenFull = !context.idempotency,
  ): Promise<Result<T['view']>> {
    return this.store.change(ref, context, {
      act,
      worksWhenFull,
      answer: (game, viewer) => ref.kind.view(game, viewer),
    });
  }

  resign<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
  ): Promise<Result<T['view']>> {
    const resign = (draft: Draft<T>, seat: Seat<T['side']>) => {
      draft.refuseIfOver();
      ref.kind.resign(draft, seat);
    };
    return this.edit(ref, context, resign, true);
  }

  replaceWatchKey<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
  ): Promise<Result<T['view']>> {
    return this.edit(ref, context, (_, seat) => {
      seat.watchKey = newWatchKey();
    });
  }

  /** Gives up the caller's seat. The game is erased when its last player has left. */
  async leave<T extends GameTypes>(ref: GameRef<T>, context: RequestContext): Promise<void> {
    try {
      await this.store.change(ref, context, {
        act(draft, seat) {
          if (!ref.kind.isOver(draft.state)) ref.kind.resign(draft, seat);
          seat.playerId = null;
        },
        worksWhenFull: true,
        answer: () => undefined,
      });
    } catch (error) {
      if (!isDamage(error)) throw error;
      await this.damaged.unseat(ref.id, context.me.id);
    }
    this.sweeper.purge(ref.id);
  }
}
