// Statements for a commit that has revised the tournament, and so holds its lock.
import { type EntityManager, type FindOptionsWhere, In } from 'typeorm';
import { newSecret } from '../runtime/ids.js';
import { EntryRow } from './entities/entry.entity.js';
import { MatchRow } from './entities/match.entity.js';
import { TournamentRow } from './entities/tournament.entity.js';

/** Frees the matches' fixtures to be played again with new luck. The upkeep stops those under way. */
export async function voidMatches(
  manager: EntityManager,
  tournamentId: string,
  matches: Pick<MatchRow, 'gameId' | 'entryId'>[],
): Promise<void> {
  if (matches.length === 0) return;
  const where = { tournamentId, gameId: In(matches.map(({ gameId }) => gameId)) };
  const voidedAt = Date.now();
  await manager.update(MatchRow, { ...where, status: 'finished' }, { status: 'void', voidedAt });
  await manager.update(MatchRow, { ...where, status: 'playing' }, { status: 'voiding', voidedAt });
  await renewLuck(manager, { id: In([...new Set(matches.map(({ entryId }) => entryId))]) });
  await countFinished(manager, tournamentId);
}

/** The new luck is random, since the entrants may have seen the secret by now. */
export async function renewLuck(manager: EntityManager, where: FindOptionsWhere<EntryRow>) {
  const luck = () => 'id || :random';
  await manager
    .createQueryBuilder()
    .update(EntryRow, { luck, duelLuck: luck })
    .where(where)
    .setParameter('random', newSecret('luck'))
    .execute();
}

export async function countFinished(manager: EntityManager, id: string): Promise<void> {
  const gamesFinished = await manager.countBy(MatchRow, { tournamentId: id, status: 'finished' });
  await manager.update(TournamentRow, { id }, { gamesFinished });
}
