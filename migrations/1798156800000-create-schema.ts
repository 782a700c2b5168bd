import { Table } from 'typeorm';
import type { MigrationInterface, QueryRunner, TableColumnOptions, TableOptions } from 'typeorm';

type Column = TableColumnOptions;

const text = (name: string): Column => ({ name, type: 'text' });
const integer = (name: string): Column => ({ name, type: 'integer' });
/** Milliseconds, which both databases store and compare alike. */
const time = (name: string): Column => ({ name, type: 'bigint' });
const key = (column: Column): Column => ({ ...column, isPrimary: true });
const nullable = (column: Column): Column => ({ ...column, isNullable: true });

const belongsTo = (table: string, column: string) => ({
  columnNames: [column],
  referencedTableName: table,
  referencedColumnNames: ['id'],
  onDelete: 'CASCADE',
});

const whereSet = (name: string, column: string) => ({
  name,
  columnNames: [column],
  where: `"${column}" IS NOT NULL`,
});

const TABLES: TableOptions[] = [
  {
    name: 'players',
    columns: [key(text('id')), text('name'), text('tokenHash'), time('createdAt')],
    indices: [{ name: 'players_by_token', columnNames: ['tokenHash'], isUnique: true }],
  },
  {
    name: 'boards',
    columns: [
      key(text('id')),
      text('playerId'),
      text('name'),
      time('createdAt'),
      integer('cells'),
      text('warnings'),
      text('screens'),
    ],
    indices: [{ name: 'boards_by_player', columnNames: ['playerId', 'id'] }],
    foreignKeys: [belongsTo('players', 'playerId')],
  },
  {
    name: 'games',
    columns: [
      key(text('id')),
      text('kind'),
      integer('rulesVersion'),
      time('createdAt'),
      text('origin'),
      text('setup'),
      text('world'),
    ],
  },
  {
    name: 'heads',
    columns: [
      key(text('id')),
      integer('version'),
      integer('step'),
      integer('at'),
      time('updatedAt'),
      nullable(time('dueAt')),
      time('leasedUntil'),
      nullable(time('hiddenAt')),
      text('detail'),
    ],
    indices: [whereSet('heads_by_due', 'dueAt'), whereSet('heads_by_hidden', 'hiddenAt')],
    foreignKeys: [belongsTo('games', 'id')],
  },
  {
    name: 'seats',
    withoutRowid: true,
    columns: [
      key(text('gameId')),
      key(text('side')),
      text('playerId'),
      text('kind'),
      text('status'),
      integer('running'),
      integer('readSeq'),
    ],
    indices: [
      { name: 'seats_by_player', columnNames: ['playerId', 'kind', 'gameId'] },
      { name: 'seats_by_status', columnNames: ['playerId', 'kind', 'status', 'gameId'] },
      { name: 'seats_by_running', columnNames: ['playerId', 'running'] },
    ],
    foreignKeys: [belongsTo('games', 'gameId'), belongsTo('players', 'playerId')],
  },
  {
    name: 'journal',
    withoutRowid: true,
    columns: [key(text('gameId')), key(integer('step')), text('entry')],
    foreignKeys: [belongsTo('games', 'gameId')],
  },
  {
    name: 'snapshots',
    columns: [key(text('gameId')), key(integer('step')), integer('at'), text('state')],
    indices: [{ name: 'snapshots_by_moment', columnNames: ['gameId', 'at', 'step'] }],
    foreignKeys: [belongsTo('games', 'gameId')],
  },
  {
    name: 'reports',
    withoutRowid: true,
    columns: [
      key(text('gameId')),
      key(text('side')),
      key(integer('seq')),
      text('type'),
      integer('at'),
      time('time'),
      text('text'),
      text('data'),
    ],
    indices: [{ name: 'reports_by_type', columnNames: ['gameId', 'side', 'type', 'seq'] }],
    foreignKeys: [belongsTo('games', 'gameId')],
  },
  {
    name: 'receipts',
    columns: [
      key(text('playerId')),
      key(text('key')),
      text('fingerprint'),
      time('createdAt'),
      text('outcome'),
    ],
    indices: [{ name: 'receipts_by_age', columnNames: ['createdAt'] }],
    foreignKeys: [belongsTo('players', 'playerId')],
  },
  {
    name: 'stage_wins',
    columns: [key(text('playerId')), key(text('stage')), time('wonAt')],
    foreignKeys: [belongsTo('players', 'playerId')],
  },
  {
    name: 'uptime',
    columns: [key(integer('id')), time('seenAt'), time('downtime')],
  },
];

export class CreateSchema1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.createTable(new Table(table));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of TABLES.toReversed()) await runner.dropTable(name);
  }
}
