import type { MigrationInterface, QueryRunner } from 'typeorm';

const COLUMNS = [
  ['tournaments', 'rulesVersion', 'integer NOT NULL DEFAULT 1'],
  ['tournament_matches', 'playedPart', 'double precision NOT NULL DEFAULT 0'],
  ['tournament_matches', 'playedShare', 'double precision NOT NULL DEFAULT 0'],
] as const;

/**
 * Gives each tournament a rules version, which is 1 for those that are stored, and each result its
 * share of output. It is plain SQL, since the Table API would drop and rebuild the tables on SQLite.
 */
export class VersionTournaments1798416000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column, type] of COLUMNS) {
      await runner.query(`ALTER TABLE ${table} ADD COLUMN "${column}" ${type}`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const [table, column] of COLUMNS) {
      await runner.query(`ALTER TABLE ${table} DROP COLUMN "${column}"`);
    }
  }
}
