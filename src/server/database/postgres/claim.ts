import type { DataSource } from 'typeorm';
import type { Claim } from '../backend.js';
import type { ServerRank } from './server-rank.js';

/** How overdue a row must be before a server with time to spare takes it from another's share. */
const HELP_AFTER_MS = 500;

/**
 * Leases due rows. Each server's share is fixed by hash, so that a game stays in one cache. The
 * lease is committed at once, so a server that freezes afterwards holds no lock, and is not synced,
 * since losing it does no harm.
 */
export async function claimDue(
  source: DataSource,
  { entity, now, leaseUntil, limit, except }: Claim,
  { rank, servers }: ServerRank,
  hasTimeToSpare: boolean,
): Promise<string[]> {
  const { tableName } = source.getMetadata(entity);
  const rows = await source.query<{ id: string }[]>(
    `WITH due AS MATERIALIZED (
       SELECT id FROM ${tableName}
       WHERE "dueAt" <= $1 AND "leasedUntil" <= $1 AND id <> ALL($4)
         AND (abs(hashtext(id) % $5) = $6 OR "dueAt" <= $7)
       ORDER BY "dueAt" LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
     ), leased AS (
       UPDATE ${tableName} SET "leasedUntil" = $2 WHERE id = ANY(ARRAY(SELECT id FROM due))
     ) SELECT id, set_config('synchronous_commit', 'off', true) FROM due`,
    [now, leaseUntil, limit, [...except], servers, rank, hasTimeToSpare ? now - HELP_AFTER_MS : 0],
  );
  return rows.map(({ id }) => id);
}
