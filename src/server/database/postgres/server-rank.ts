import type { Client } from 'pg';
import { SERVER_NAME, STALL_MS } from './connect.js';

/** Each server has one connection of this name, on which it lists the live servers every second. */
export const LISTENER_NAME = `${SERVER_NAME} listener`;

const ABSENT_AFTER_MS = 3000;

/** A server's rank among the live ones. It only spreads the work, and correctness never depends on it. */
export interface ServerRank {
  /** From 0. */
  rank: number;
  servers: number;
}

export const ALONE: ServerRank = { rank: 0, servers: 1 };

/**
 * Counts the live servers. It also disconnects one that froze halfway through sending a statement:
 * that session is not idle, so `idle_in_transaction_session_timeout` would never end it.
 */
const COUNT_SERVERS = `
  SELECT
    count(*) FILTER (WHERE present AND pid < pg_backend_pid()) AS rank,
    count(*) FILTER (WHERE present AND pid <> pg_backend_pid()) + 1 AS servers,
    count(pg_terminate_backend(pid)) FILTER (WHERE stalled) AS ended
  FROM (
    SELECT pid,
      application_name = '${LISTENER_NAME}'
        AND query_start > now() - interval '${ABSENT_AFTER_MS} ms' AS present,
      application_name = '${SERVER_NAME}' AND state = 'active' AND wait_event_type = 'Client'
        AND query_start < now() - interval '${STALL_MS} ms' AS stalled
    FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
  ) AS sessions`;

export async function findRank(client: Client): Promise<ServerRank> {
  return (await client.query<ServerRank>(COUNT_SERVERS)).rows[0] ?? ALONE;
}
