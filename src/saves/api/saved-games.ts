import { Injectable } from '@nestjs/common';
import type { Call } from '../../http/call.js';
import { asDamage, isDamage } from '../store/damage.js';
import type { Draft } from '../store/draft.js';
import type { GameRef } from '../game-kind.js';
import { GameStore } from '../store/game-store.js';
import type { Game, GameTypes, Seat, Viewer } from '../game.js';
import { History } from '../history/history.js';
import { Salvage } from '../store/salvage.js';
import { newWatchKey } from '../seats.js';
import { Sweeper } from '../lifecycle/sweeper.js';

/** What a player can do with a game of either kind. */
@Injectable()
export class SavedGames {
  constructor(
    private readonly store: GameStore,
    private readonly history: History,
    private readonly salvage: Salvage,
    private readonly sweeper: Sweeper,
  ) {}

  /** Shows the game as it is, or as it was on reaching a moment. */
  show<T extends GameTypes, A>(
    ref: GameRef<T>,
    call: Call,
    { at, format = 'json' }: { at?: number; format?: string },
    present: (game: Game<T>, viewer: Viewer<T>) => A,
  ): Promise<A> {
    if (at === undefined) return this.store.show(ref, call, present, format);
    const presentPast = async (game: Game<T>, viewer: Viewer<T>) => {
      const { state } = await this.history.atMoment(ref.kind, game, at).catch((error: unknown) => {
        throw asDamage(ref.id, error);
      });
      return present({ ...game, state }, viewer);
    };
    return this.store.show(ref, call, presentPast, `${format}-${at}`);
  }

  /** Makes a change that has no outcome but the game itself. */
  edit<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
    act: (draft: Draft<T>, seat: Seat<T['side']>) => void | Promise<void>,
  ): Promise<T['view']> {
    return this.store.change(ref, call, {
      act,
      answer: (game, viewer) => ref.kind.view(game, viewer),
    });
  }

  resign<T extends GameTypes>(ref: GameRef<T>, call: Call): Promise<T['view']> {
    return this.edit(ref, call, (draft, seat) => {
      draft.refuseIfOver();
      ref.kind.resign(draft, seat);
    });
  }

  replaceWatchKey<T extends GameTypes>(ref: GameRef<T>, call: Call): Promise<T['view']> {
    return this.edit(ref, call, (_, seat) => {
      seat.watchKey = newWatchKey();
    });
  }

  /** Gives up the caller's seat. The game goes with the last. */
  async leave<T extends GameTypes>(ref: GameRef<T>, call: Call): Promise<void> {
    try {
      await this.store.change(ref, call, {
        act(draft, seat) {
          if (!ref.kind.isOver(draft.state)) ref.kind.resign(draft, seat);
          seat.playerId = null;
        },
        answer: () => undefined,
      });
    } catch (error) {
      if (!isDamage(error)) throw error;
      await this.salvage.unseat(ref.id, call.me.id);
    }
    this.sweeper.purge(ref.id);
  }
}
