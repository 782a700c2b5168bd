import { Table, type MigrationInterface, type QueryRunner } from 'typeorm';

const DEBUG_PARTS = new Table({
  name: 'debug_parts',
  columns: [
    { name: 'gameId', type: 'text', isPrimary: true },
    { name: 'playerId', type: 'text', isPrimary: true },
    { name: 'side', type: 'text', isPrimary: true },
    { name: 'kind', type: 'text', isPrimary: true },
    { name: 'start', type: 'bigint', isPrimary: true },
    { name: 'at', type: 'integer' },
    { name: 'part', type: 'text' },
  ],
  indices: [{ name: 'debug_parts_by_moment', columnNames: ['gameId', 'at', 'playerId'] }],
  foreignKeys: [
    {
      columnNames: ['gameId'],
      referencedTableName: 'games',
      referencedColumnNames: ['id'],
      onDelete: 'CASCADE',
    },
  ],
});

export class KeepDebugParts1798761600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(DEBUG_PARTS.clone());
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable(DEBUG_PARTS.name);
  }
}
