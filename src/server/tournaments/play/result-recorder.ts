import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { resultFor } from '../../../contest/games.js';
import type { GameTypes } from '../../../engine/definition.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import type { Draft } from '../../saves/store/draft.js';
import { GameEndListeners } from '../../saves/store/game-end-listeners.js';
import { MatchRow } from '../entities/match.entity.js';

/** Counts the result of a tournament's game in the commit that ends it, and so exactly once. */
@Injectable()
export class ResultRecorder {
  constructor(
    private readonly database: Database,
    listeners: GameEndListeners,
  ) {
    listeners.add((draft) => {
      const { change, head, record } = draft;
      if (head.host) change.execute(recording(head.host.id, record.id, resultOf(draft)));
    });
  }

  /** Counts a game that is damaged or gone as stopped, so that it does not hold up the others. */
  recordLost(tournamentId: string, gameId: string): Promise<void> {
    const statement = recording(tournamentId, gameId, { endReason: 'stopped' });
    return this.database.commit(new Change().execute(statement));
  }
}

function resultOf({ head, match }: Draft<GameTypes>): Partial<MatchRow> {
  // The seat of the match's entry is the one that has the lasting watch key.
  const entry = head.seats.find((seat) => seat.lastingKey);
  const opponent = head.seats.find((seat) => seat !== entry);
  const notes = {
    entry: entry?.note,
    entryBy: entry?.noteBy,
    opponent: opponent?.note,
    opponentBy: opponent?.noteBy,
  };
  return { ...resultFor(match, entry?.side ?? ''), notes };
}

function recording(tournamentId: string, gameId: string, result: Partial<MatchRow>) {
  return async (manager: EntityManager): Promise<void> => {
    const count = (games: number) => manager.sql`
      UPDATE tournaments SET "gamesFinished" = "gamesFinished" + ${games} WHERE id = ${tournamentId}`;
    // The tournament's row is written first, since every commit takes its locks in that order.
    await count(1);
    const match = { tournamentId, status: 'playing', gameId } as const;
    const { affected } = await manager.update(MatchRow, match, { ...result, status: 'finished' });
    // The match is not `playing` if it has just become void, or lost one of its entries.
    await (affected ? finishIfComplete(manager, tournamentId) : count(-1));
  };
}

export async function finishIfComplete(manager: EntityManager, id: string): Promise<void> {
  await manager.sql`
    UPDATE tournaments SET phase = 'finished'
    WHERE id = ${id} AND phase = 'running' AND "finishesWhenPlayed" = 1
      AND "gamesFinished" >= "gamesTotal"`;
}
