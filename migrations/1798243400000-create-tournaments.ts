import { Table } from 'typeorm';
import type { MigrationInterface, QueryRunner, TableOptions } from 'typeorm';

const partOfTournament = (column: string) => ({
  columnNames: [column],
  referencedTableName: 'tournaments',
  referencedColumnNames: ['id'],
  onDelete: 'CASCADE',
});

const TABLES: TableOptions[] = [
  {
    name: 'tournaments',
    columns: [
      { name: 'id', type: 'text', isPrimary: true },
      { name: 'version', type: 'integer' },
      { name: 'organiserId', type: 'text' },
      { name: 'createdAt', type: 'bigint' },
      { name: 'phase', type: 'text' },
      { name: 'gamesTotal', type: 'integer' },
      { name: 'gamesFinished', type: 'integer' },
      { name: 'dueAt', type: 'bigint', isNullable: true },
      { name: 'secret', type: 'text' },
      { name: 'inviteCode', type: 'text', isNullable: true },
      { name: 'watchKey', type: 'text' },
      { name: 'setup', type: 'text' },
    ],
    indices: [
      { name: 'tournaments_by_organiser', columnNames: ['organiserId', 'id'] },
      { name: 'tournaments_by_due', columnNames: ['dueAt'], where: '"dueAt" IS NOT NULL' },
    ],
  },
  {
    name: 'tournament_boards',
    columns: [
      { name: 'id', type: 'text', isPrimary: true },
      { name: 'screens', type: 'text' },
    ],
    foreignKeys: [partOfTournament('id')],
  },
  {
    name: 'tournament_entries',
    columns: [
      { name: 'id', type: 'text', isPrimary: true },
      { name: 'tournamentId', type: 'text' },
      { name: 'name', type: 'text' },
      { name: 'playerId', type: 'text', isNullable: true },
      { name: 'inviteCode', type: 'text', isNullable: true },
      { name: 'needsReseating', type: 'integer' },
      { name: 'askingUntil', type: 'bigint' },
      { name: 'gamesAtOnce', type: 'integer' },
    ],
    indices: [
      { name: 'entries_by_tournament', columnNames: ['tournamentId', 'id'] },
      { name: 'entries_by_player', columnNames: ['playerId', 'tournamentId'] },
    ],
    foreignKeys: [partOfTournament('tournamentId')],
  },
  {
    name: 'tournament_matches',
    columns: [
      { name: 'entryId', type: 'text', isPrimary: true },
      { name: 'opponent', type: 'text', isPrimary: true },
      { name: 'round', type: 'integer', isPrimary: true },
      { name: 'tournamentId', type: 'text' },
      { name: 'gameId', type: 'text' },
      { name: 'watchKey', type: 'text' },
      { name: 'status', type: 'text' },
      { name: 'outcome', type: 'text', isNullable: true },
      { name: 'score', type: 'integer', isNullable: true },
      { name: 'endReason', type: 'text', isNullable: true },
      { name: 'entryMs', type: 'bigint' },
      { name: 'entryTurns', type: 'integer' },
      { name: 'opponentMs', type: 'bigint' },
      { name: 'opponentTurns', type: 'integer' },
      { name: 'notes', type: 'text' },
    ],
    indices: [
      { name: 'matches_by_opponent', columnNames: ['opponent', 'entryId', 'round'] },
      { name: 'matches_by_status', columnNames: ['tournamentId', 'status', 'gameId'] },
    ],
    foreignKeys: [partOfTournament('tournamentId')],
  },
];

export class CreateTournaments1798243400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(new Table(table));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of TABLES.toReversed()) await runner.dropTable(name);
  }
}
