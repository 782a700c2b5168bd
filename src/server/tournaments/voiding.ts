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
  status: 'void' | 'reopened' = 'void',
): Promise<void> {
  if (matches.length === 0) return;
  const where = { tournamentId, gameId: In(matches.map(({ gameId }) => gameId)) };
  const voidedAt = Date.now();
  await manager.update(MatchRow, { ...where, status: 'finished' }, { status, voidedAt });
  await manager.update(MatchRow, { ...where, status: 'playing' }, { status: 'voiding', voidedAt });
  await renewLuck(manager, { id: In([...new Set(matches.map(({ entryId }) => entryId))]) });
  await countFinished(manager, tournamentId);
}

const IS_REPLACED = `EXISTS (SELECT 1 FROM tournament_matches other
  WHERE other."entryId" = tournament_matches."entryId" AND other.opponent = tournament_matches.opponent
    AND other.round = tournament_matches.round
    AND (other."voidedAt" = 0 OR other."voidedAt" > tournament_matches."voidedAt"))`;

/** Lets `reopened` matches count again unless they were replayed, so that unused time costs no mark. */
export async function restoreMatches(
  manager: EntityManager,
  tournamentId: string,
  matches: Pick<MatchRow, 'gameId'>[],
): Promise<void> {
  if (matches.length === 0) return;
  const gameId = In(matches.map((match) => match.gameId));
  const where = { tournamentId, status: 'reopened', gameId } as const;
  const update = manager.createQueryBuilder().update(MatchRow, { status: 'void' });
  await update.where(where).andWhere(IS_REPLACED).execute();
  await manager.update(MatchRow, where, { status: 'finished', voidedAt: 0 });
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
