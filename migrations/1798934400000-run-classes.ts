import { Table } from 'typeorm';
import type { MigrationInterface, QueryRunner, TableOptions } from 'typeorm';

const COLUMNS = [
  ['tournaments', 'standings', "text NOT NULL DEFAULT 'named'"],
  ['tournaments', 'secretShown', 'integer NOT NULL DEFAULT 1'],
  ['tournaments', 'attempts', 'integer NOT NULL DEFAULT 1'],
  ['tournaments', 'hasStarted', 'integer NOT NULL DEFAULT 1'],
  ['tournaments', 'finishesWhenPlayed', 'integer NOT NULL DEFAULT 1'],
  ['tournaments', 'closedAt', 'bigint'],
  ['tournament_entries', 'position', 'integer NOT NULL DEFAULT 0'],
  ['tournament_entries', 'studentId', 'text'],
  ['tournament_entries', 'email', 'text'],
  ['tournament_entries', 'endsAt', 'bigint'],
  ['tournament_entries', 'luck', 'text'],
  ['tournament_entries', 'hadLuckOfId', 'integer NOT NULL DEFAULT 0'],
  ['tournament_entries', 'duelLuck', 'text'],
  ['tournament_entries', 'attempt', 'integer NOT NULL DEFAULT 1'],
  ['tournament_entries', 'history', "text NOT NULL DEFAULT '[]'"],
  ['tournament_matches', 'secondScore', 'double precision'],
] as const;

const partOf = (referencedTableName: string, column: string) => ({
  columnNames: [column],
  referencedTableName,
  referencedColumnNames: ['id'],
  onDelete: 'CASCADE',
});

const TABLES: TableOptions[] = [
  {
    name: 'tournament_organisers',
    columns: [
      { name: 'id', type: 'text', isPrimary: true },
      { name: 'tournamentId', type: 'text' },
      { name: 'playerId', type: 'text', isNullable: true },
      { name: 'inviteCode', type: 'text', isNullable: true },
      { name: 'createdAt', type: 'bigint' },
    ],
    indices: [
      { name: 'organisers_by_tournament', columnNames: ['tournamentId'] },
      { name: 'organisers_by_player', columnNames: ['playerId', 'tournamentId'] },
    ],
    foreignKeys: [partOf('tournaments', 'tournamentId')],
  },
  {
    name: 'tournament_changes',
    columns: [
      { name: 'tournamentId', type: 'text', isPrimary: true },
      { name: 'version', type: 'integer', isPrimary: true },
      { name: 'at', type: 'bigint' },
      { name: 'playerId', type: 'text' },
      { name: 'playerName', type: 'text' },
      { name: 'action', type: 'text' },
      { name: 'entryId', type: 'text', isNullable: true },
      { name: 'entryName', type: 'text', isNullable: true },
      { name: 'summary', type: 'text' },
    ],
    foreignKeys: [partOf('tournaments', 'tournamentId')],
  },
  {
    name: 'tournament_asking',
    columns: [
      { name: 'entryId', type: 'text', isPrimary: true },
      { name: 'since', type: 'bigint', isPrimary: true },
      { name: 'lastCall', type: 'bigint' },
      { name: 'until', type: 'bigint' },
    ],
    foreignKeys: [partOf('tournament_entries', 'entryId')],
  },
];

const VOIDED_AT = { name: 'voidedAt', type: 'bigint', isPrimary: true, default: 0 };
const MATCHES = {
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
    { name: 'secondScore', type: 'double precision', isNullable: true },
    { name: 'endReason', type: 'text', isNullable: true },
    { name: 'playedPart', type: 'double precision' },
    { name: 'playedShare', type: 'double precision' },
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
  foreignKeys: [partOf('tournaments', 'tournamentId')],
};

/** A tournament has a roster if it has no code for all. */
const HAS_ROSTER = '"inviteCode" IS NULL';
const matchesWhere = (condition: string) =>
  `EXISTS (SELECT 1 FROM tournament_matches WHERE ${condition})`;

/** Adds to a match's notes, which are JSON, that the one of a side is by its entry's present player. */
const addAuthor = (side: string, entryId: string) =>
  `UPDATE tournament_matches SET notes = coalesce((
      SELECT '{"${side}By":"' || "playerId" || '",' || substr(notes, 2)
      FROM tournament_entries WHERE id = ${entryId}
    ), notes) WHERE notes LIKE '%"${side}":%'`;

/** Gives stored tournaments what a class needs, in such a way that their games stay the same. */
export class RunClasses1798934400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const [table, column, type] of COLUMNS) {
      await runner.query(`ALTER TABLE ${table} ADD COLUMN "${column}" ${type}`);
    }
    for (const table of TABLES) await runner.createTable(new Table(table));
    await rebuildMatches(runner, { ...MATCHES, columns: [...MATCHES.columns, VOIDED_AT] });

    for (const statement of [
      `UPDATE tournaments SET "hasStarted" = 0 WHERE phase = 'open'`,
      // One that finished because every game was played is not closed, so a reset reopens it.
      `UPDATE tournaments SET "closedAt" = ${Date.now()} WHERE phase IN ('stopping', 'finished')
        AND (phase = 'stopping' OR "gamesFinished" < "gamesTotal" OR "gamesTotal" = 0
          OR ${matchesWhere(`"tournamentId" = tournaments.id AND "endReason" = 'stopped'`)})`,
      // A tournament that has finished has shown its secret already.
      `UPDATE tournaments SET "secretShown" = 0 WHERE ${HAS_ROSTER} AND phase <> 'finished'`,
      `UPDATE tournaments SET "finishesWhenPlayed" = 0
        WHERE ${HAS_ROSTER} AND phase <> 'finished' AND setup LIKE '%"endsAt":%'`,
      `UPDATE tournament_entries SET luck = name, "duelLuck" = name
        WHERE "tournamentId" IN (SELECT id FROM tournaments WHERE ${HAS_ROSTER})`,
      `INSERT INTO tournament_organisers (id, "tournamentId", "playerId", "createdAt")
        SELECT id, id, "organiserId", "createdAt" FROM tournaments`,
      // It was not stored who asked for turns when, so all who began a game are taken to have asked together.
      `INSERT INTO tournament_asking ("entryId", since, "lastCall", until)
        SELECT id, 0, 0, 0 FROM tournament_entries WHERE "askingUntil" > 0
          AND ${matchesWhere('"entryId" = id OR opponent = id')}`,
      addAuthor('entry', '"entryId"'),
      addAuthor('opponent', 'opponent'),
    ]) {
      await runner.query(statement);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DELETE FROM tournament_matches WHERE "voidedAt" > 0');
    await rebuildMatches(runner, MATCHES);
    for (const { name } of TABLES) await runner.dropTable(name);
    for (const [table, column] of COLUMNS) {
      await runner.query(`ALTER TABLE ${table} DROP COLUMN "${column}"`);
    }
  }
}

/** SQLite cannot change a primary key, so the rows move to a new table. */
async function rebuildMatches(runner: QueryRunner, table: TableOptions): Promise<void> {
  const columns = MATCHES.columns.map(({ name }) => `"${name}"`).join();
  await runner.query('CREATE TABLE old_matches AS SELECT * FROM tournament_matches');
  await runner.query('DROP TABLE tournament_matches');
  await runner.createTable(new Table(table));
  await runner.query(
    `INSERT INTO tournament_matches (${columns}) SELECT ${columns} FROM old_matches`,
  );
  await runner.query('DROP TABLE old_matches');
}
