import { Injectable } from '@nestjs/common';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import type { Call } from '../../http/call.js';
import { Receipts } from '../../http/retries/receipts.js';
import { giveWay } from '../../runtime/give-way.js';
import { newId } from '../../runtime/ids.js';
import { Draft } from '../store/draft.js';
import { GameRow } from '../entities/game.entity.js';
import { HeadRow, hiddenHeadRow } from '../entities/head.entity.js';
import { tag } from '../store/etag.js';
import type { GameKind } from '../game-kind.js';
import { GameStore } from '../store/game-store.js';
import type { Entry, GameRecord, GameTypes, Genesis, Head, Origin, Seat } from '../game.js';
import type { Stretch } from '../history/chronicle.js';
import type { Position } from '../history/history.js';
import { writeStretch } from '../history/write-stretch.js';
import { Quotas } from './quotas.js';
import { tallyCommand } from '../seats.js';
import { Sweeper } from './sweeper.js';
import { Uptime } from '../uptime.js';

/** Who sits where in a new game, and on what terms. */
export interface Seating<T extends GameTypes> {
  setup: T['setup'];
  seats: Seat<T['side']>[];
  terms: T['terms'];
}

export interface Plan<T extends GameTypes> extends Seating<T>, Genesis<T> {
  origin: Origin;
  /** For a fork or an import: where the game stands, and how it got there. */
  past?: Position<T> & { stretches: AsyncIterable<Stretch> | Iterable<Stretch> };
}

/** Brings games into being: new ones, forks and imports alike. */
@Injectable()
export class Founder {
  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly receipts: Receipts,
    private readonly quotas: Quotas,
    private readonly sweeper: Sweeper,
    private readonly uptime: Uptime,
  ) {}

  /** @param makePlan is not called for a repeat, whose board or source may be gone by now */
  async found<T extends GameTypes>(
    kind: GameKind<T>,
    call: Call,
    makePlan: () => Promise<Plan<T>>,
  ): Promise<T['view']> {
    const id = await this.receipts.createOnce(call, async () =>
      this.create(kind, call, await makePlan()),
    );
    call.setHeader('Location', `${kind.path}/${id}`);
    return this.store.read({ kind, id }, call, (game, viewer) => {
      tag(call, game, viewer);
      return kind.view(game, viewer);
    });
  }

  private async create<T extends GameTypes>(kind: GameKind<T>, call: Call, plan: Plan<T>) {
    const { rulesVersion, world, setup, origin, past } = plan;
    const id = newId();
    const record = {
      id,
      kind: kind.name,
      createdAt: Date.now(),
      rulesVersion,
      origin,
      setup,
      world,
    };
    if (!past) {
      const { state, events } = kind.begin(record);
      const draft = this.firstDraft(kind, record, plan, { state, step: 0 });
      draft.change.insert(GameRow, [record]);
      draft.report(events);
      return this.publish(draft, call);
    }

    await this.quotas.checkGames(call.me.id);
    await this.database.commit(
      new Change().insert(GameRow, [record]).insert(HeadRow, [hiddenHeadRow(id, 0)]),
    );
    try {
      for await (const stretch of past.stretches) await this.copy(stretch, id, plan.seats);
      return await this.publish(this.firstDraft(kind, record, plan, past), call);
    } catch (error) {
      this.sweeper.purge(id);
      throw error;
    }
  }

  /** A long history goes in by slices while the game is hidden, so no other commit waits for it. */
  private async copy(stretch: Stretch, id: string, seats: Seat[]): Promise<void> {
    for (const { entry } of stretch.journal) {
      const { side } = JSON.parse(entry) as Entry<GameTypes>;
      for (const seat of seats) if (seat.side === side) tallyCommand(seat, entry);
    }
    await giveWay();
    await this.database.commit(writeStretch(new Change(), id, stretch));
  }

  private firstDraft<T extends GameTypes>(
    kind: GameKind<T>,
    record: GameRecord<T>,
    { seats, terms }: Seating<T>,
    { state, step }: Position<T>,
  ): Draft<T> {
    const head: Head<T> = {
      version: 0,
      step,
      at: kind.momentOf(state),
      updatedAt: record.createdAt,
      dueAt: null,
      running: false,
      seats,
      terms,
      summary: kind.summarise(state, seats, record.setup),
    };
    return new Draft(kind, { record, head, state }, this.uptime.now());
  }

  private publish<T extends GameTypes>(draft: Draft<T>, call: Call): Promise<string> {
    const { id } = draft.record;
    const change = this.receipts.attach(call, id, draft.seal());
    return this.quotas.inTurn(call.me.id, async () => {
      await this.quotas.checkGames(call.me.id);
      if (draft.head.running) await this.quotas.checkRunning(call.me.id);
      await this.database.commit(change);
      return id;
    });
  }
}
