import { Injectable } from '@nestjs/common';
import type { GameTypes } from '../../../engine/definition.js';
import { Database } from '../../database/database.js';
import { lookupsBy } from '../../database/lookups.js';
import type { Caller } from '../../runtime/caller.js';
import { isId, isSameSecret } from '../../runtime/ids.js';
import { asDamage } from '../damage.js';
import { GameRow } from '../entities/game.entity.js';
import { fromHeadRow, HeadRow } from '../entities/head.entity.js';
import {
  type Game,
  type GameRecord,
  type GameRef,
  type Head,
  positionOf,
  type Seat,
} from '../game.js';
import { GameClock } from '../game-clock.js';
import { viewGame } from '../game-view.js';
import { History } from '../history/history.js';
import { STEPS_PER_SNAPSHOT } from '../history/journal-recorder.js';
import { callerIn, payerOf } from '../seats.js';
import { GameCache } from './game-cache.js';

/** Gives a game as it is on disk, from the cache where that can be trusted. */
@Injectable()
export class GameLoader {
  private readonly heads;

  constructor(
    private readonly database: Database,
    private readonly cache: GameCache,
    private readonly history: History,
    private readonly clock: GameClock,
  ) {
    this.heads = lookupsBy(database, HeadRow, 'id');
  }

  /** Call it only in the game's queue. */
  async load<T extends GameTypes>(ref: GameRef<T>, caller?: Caller): Promise<Game<T> | undefined> {
    const cached = this.cache.get(ref);
    if (cached && !this.database.shared) return cached;

    const row = await this.readHead(ref.id);
    await this.clock.catchUp();
    if (row && row.version === cached?.head.version) return cached;
    if (cached) this.cache.drop(ref.id);
    if (!row) return undefined;
    try {
      const game = await this.rebuildGame(ref, row, caller, cached);
      return game && this.cache.keep(ref.kind, game);
    } catch (error) {
      // Rows also go missing when another server deletes the game.
      if (!(await this.readHead(ref.id))) return undefined;
      throw asDamage(ref.id, error);
    }
  }

  async readHead(id: string): Promise<HeadRow | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.heads.load(id);
    return row?.hiddenAt === null ? row : undefined;
  }

  /** A game's head, unless it is missing or damaged. */
  async readIntactHead(id: string): Promise<Head<GameTypes> | undefined> {
    return intactHead(await this.readHead(id));
  }

  readRecord<T extends GameTypes>({ kind, id }: GameRef<T>): Promise<GameRecord<T> | null> {
    return this.database.read((manager) => manager.findOneBy(GameRow, { id, kind: kind.name }));
  }

  async readKind(id: string): Promise<string | undefined> {
    const find = { where: { id }, select: { kind: true } };
    const record =
      this.cache.peek(id)?.record ??
      (await this.database.read((manager) => manager.findOne(GameRow, find)));
    return record?.kind;
  }

  /**
   * The id of the player, or of the host, to whom a watch key belongs. An open seat's key belongs to
   * the player who invites. This serves to share out work, not to grant access.
   */
  async ownerOfWatchKey(id: string, watchKey: string): Promise<string | undefined> {
    const head = this.cache.peek(id)?.head ?? (await this.readIntactHead(id));
    if (!head) return undefined;
    const seat = head.seats.find((candidate) => isSameSecret(watchKey, candidate.watchKey));
    if (seat) return seat.playerId ?? payerOf(head);
    const isLasting = head.seats.some(({ lastingKey }) => isSameSecret(watchKey, lastingKey));
    return isLasting ? head.host?.id : undefined;
  }

  /** The seats of a game that will not load, unless they are damaged too. */
  async readSeats(id: string): Promise<Seat[] | undefined> {
    const row = await this.readHead(id);
    return row ? intactHead(row)?.seats : [];
  }

  /** If a stale cached copy is only a few steps behind, just those steps are replayed. */
  private async rebuildGame<T extends GameTypes>(
    { kind, id }: GameRef<T>,
    row: HeadRow,
    requester: Caller | undefined,
    stale?: Game<T>,
  ): Promise<Game<T> | undefined> {
    const record = stale?.record ?? (await this.readRecord({ kind, id }));
    if (!record) return undefined;

    const head = fromHeadRow<T>(row);
    const caller = callerIn({ record, head }, requester);
    const start = stale && { state: stale.state, step: stale.head.step };
    const { state } =
      start && start.step <= head.step && head.step - start.step <= STEPS_PER_SNAPSHOT
        ? await this.history.replay(kind, id, start, { step: head.step }, caller)
        : await this.history.atStep(kind, record, head.step, caller);

    // An earlier release stored fewer fields of the summary, so only the stored ones are compared.
    const game = { record, head, state };
    const replayed = kind.summarise(positionOf(game));
    const agrees = Object.entries(head.summary).every(
      ([field, value]) => Reflect.get(replayed, field) === value,
    );
    if (kind.momentOf(state) !== head.at || !agrees) {
      throw new Error('the journal does not lead to the state that was saved');
    }
    head.summary = replayed;
    // A game whose view throws is damaged too. Finding that here lets its player delete it.
    for (const seat of stale ? [] : head.seats)
      viewGame(kind, game, { seat, isGuest: true, downtime: 0 });
    return game;
  }
}

/** The head in a row, unless it or its seats are damaged. */
function intactHead(row: HeadRow | undefined): Head<GameTypes> | undefined {
  try {
    const head = row && fromHeadRow(row);
    return head?.seats.every(({ watchKey }) => typeof watchKey === 'string') ? head : undefined;
  } catch {
    return undefined;
  }
}
