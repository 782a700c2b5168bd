import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { Lookups } from '../../database/lookups.js';
import { isId } from '../../runtime/ids.js';
import { asDamage } from './damage.js';
import { GameRow } from '../entities/game.entity.js';
import { fromHeadRow, HeadRow } from '../entities/head.entity.js';
import { GameCache } from './game-cache.js';
import type { GameRef } from '../game-kind.js';
import type { Game, GameTypes, Seat } from '../game.js';
import { STEPS_PER_SNAPSHOT } from '../history/chronicle.js';
import { History } from '../history/history.js';
import { Uptime } from '../uptime.js';

/** Gives a game as it is on disk, from the cache where that can be trusted. */
@Injectable()
export class GameLoader {
  private readonly heads: Lookups<HeadRow>;

  constructor(
    private readonly database: Database,
    private readonly cache: GameCache,
    private readonly history: History,
    private readonly uptime: Uptime,
  ) {
    this.heads = new Lookups(database, HeadRow, 'id');
  }

  /** Call it only in the game's queue. */
  async load<T extends GameTypes>(ref: GameRef<T>): Promise<Game<T> | undefined> {
    const cached = this.cache.get(ref);
    if (cached && !this.database.shared) return cached;

    const row = await this.readHead(ref.id);
    await this.uptime.catchUp();
    if (row && row.version === cached?.head.version) return cached;
    if (cached) this.cache.drop(ref.id);
    if (!row) return undefined;
    try {
      const game = await this.rebuild(ref, row, cached);
      return game && this.cache.keep(ref.kind, game);
    } catch (error) {
      // Rows also go missing when another server deletes the game.
      if (!(await this.readHead(ref.id))) return undefined;
      throw asDamage(ref.id, error);
    }
  }

  async readHead(id: string): Promise<HeadRow | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.heads.find(id);
    return row?.hiddenAt === null ? row : undefined;
  }

  /** The seats of a game that will not load, unless they are damaged too. */
  async readSeats(id: string): Promise<Seat[] | undefined> {
    const row = await this.readHead(id);
    try {
      const seats = row ? fromHeadRow(row).seats : [];
      return seats.every(({ watchKey }) => typeof watchKey === 'string') ? seats : undefined;
    } catch {
      return undefined;
    }
  }

  /** A copy that another server has left a little behind only needs the steps since. */
  private async rebuild<T extends GameTypes>(
    { kind, id }: GameRef<T>,
    row: HeadRow,
    stale?: Game<T>,
  ): Promise<Game<T> | undefined> {
    const record =
      stale?.record ??
      (await this.database.read((manager) => manager.findOneBy(GameRow, { id, kind: kind.name })));
    if (!record) return undefined;

    const head = fromHeadRow<T>(row);
    const start = stale && { state: stale.state, step: stale.head.step };
    const { state } =
      start && start.step <= head.step && head.step - start.step <= STEPS_PER_SNAPSHOT
        ? await this.history.replay(kind, id, start, head.step)
        : await this.history.atStep(kind, record, head.step);

    const replayed = JSON.stringify(kind.summarise(state, head.seats, record.setup));
    if (kind.momentOf(state) !== head.at || replayed !== JSON.stringify(head.summary)) {
      throw new Error('the journal does not lead to the state that was saved');
    }
    const game = { record, head, state };
    // What cannot even be shown is damaged too, and must be known for that to be deleted.
    for (const seat of stale ? [] : head.seats)
      kind.view(game, { seat, isGuest: true, downtime: 0 });
    return game;
  }
}
