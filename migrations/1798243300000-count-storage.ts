import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';

const STORAGE = new Table({
  name: 'storage',
  withoutRowid: true,
  columns: [
    { name: 'item', type: 'text', isPrimary: true },
    { name: 'playerId', type: 'text', isPrimary: true },
    { name: 'bytes', type: 'bigint' },
  ],
  indices: [{ name: 'storage_by_player', columnNames: ['playerId', 'bytes'] }],
});

const sizeOf = (table: string, text: string) =>
  `(SELECT coalesce(sum(length(${text})), 0) FROM ${table} WHERE "gameId" = seats."gameId")`;

/** Counts what is stored already. The players of a game share its bytes equally. */
const BACKFILL = `
  INSERT INTO storage (item, "playerId", bytes)
  SELECT seats."gameId", seats."playerId",
    (length(games.world) + length(games.setup) + ${sizeOf('journal', 'entry')}
      + ${sizeOf('snapshots', 'state')} + ${sizeOf('reports', 'text || data')})
    / (SELECT count(*) FROM seats AS sharing WHERE sharing."gameId" = seats."gameId")
  FROM seats JOIN games ON games.id = seats."gameId"
  UNION ALL SELECT id, "playerId", length(screens) FROM boards`;

export class CountStorage1798243300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(STORAGE.clone());
    await runner.query(BACKFILL);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable(STORAGE.name);
  }
}
