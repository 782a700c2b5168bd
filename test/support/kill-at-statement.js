// Kills this process with SIGKILL at the first SQL statement that matches the pattern in KILL_BEFORE
// or KILL_AFTER.
import { PostgresQueryRunner } from 'typeorm/driver/postgres/PostgresQueryRunner.js';
import { SqliteQueryRunner } from 'typeorm/driver/sqlite/SqliteQueryRunner.js';

function killAt(pattern, sql) {
  if (pattern && new RegExp(pattern).test(sql)) process.kill(process.pid, 'SIGKILL');
}

for (const { prototype } of [PostgresQueryRunner, SqliteQueryRunner]) {
  const { query } = prototype;
  prototype.query = async function (sql, ...rest) {
    // With a tiny cache, SQLite writes uncommitted pages to disk as it does for a large database.
    if (sql === 'BEGIN TRANSACTION') await query.call(this, 'PRAGMA cache_size = 1');
    killAt(process.env.KILL_BEFORE, sql);
    const result = await query.call(this, sql, ...rest);
    killAt(process.env.KILL_AFTER, sql);
    return result;
  };
}
