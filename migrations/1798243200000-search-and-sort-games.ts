import { TableColumn, TableIndex, type MigrationInterface, type QueryRunner } from 'typeorm';

const GAMES_PER_PAGE = 200;

const COLUMNS = [
  { name: 'searchName', type: 'text', default: "''" },
  { name: 'updatedAt', type: 'bigint', default: 0 },
];

const index = (name: string, ...columns: string[]) =>
  new TableIndex({ name, columnNames: ['playerId', 'kind', ...columns] });

/** The last columns let a filter read nothing but the index. A second by `updatedAt` would slow moves. */
const newIndices = () => [
  index('seats_by_player', 'gameId', 'searchName'),
  index('seats_by_update', 'updatedAt', 'gameId', 'status', 'searchName'),
];

interface StoredGame {
  id: string;
  setup: string;
  detail: string;
  /** The data of a galaxy's `game.ended` report. */
  ending: string | null;
  /** The journal's entry for the last step, if that was a command. */
  lastEntry: string | null;
}

interface Detail {
  seats: { side: string; title: string }[];
  summary: { status: string; lives?: number; seed?: number; endReason?: string | null };
}

/** Lets lists be searched by name and sorted by last change, and completes the games' summaries. */
export class SearchAndSortGames1798243200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.dropIndex('seats', 'seats_by_player');
    await runner.addColumns(
      'seats',
      COLUMNS.map((column) => new TableColumn(column)),
    );
    await runner.query(
      'UPDATE seats SET "updatedAt" = heads."updatedAt" FROM heads WHERE heads.id = seats."gameId"',
    );
    for (let after: string | undefined = ''; after !== undefined;) {
      const games: StoredGame[] = await gamesAfter(runner, after);
      await backfill(runner, games);
      after = games.at(-1)?.id;
    }
    await runner.createIndices('seats', newIndices());
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropIndices('seats', newIndices());
    await runner.dropColumns(
      'seats',
      COLUMNS.map(({ name }) => name),
    );
    await runner.createIndex('seats', index('seats_by_player', 'gameId'));
  }
}

/** Runs SQL in which each `?` is a parameter, on either database. */
function query<Row>(runner: QueryRunner, sql: string, ...parameters: unknown[]): Promise<Row[]> {
  let next = 0;
  const native = sql.replaceAll('?', () => runner.connection.driver.createParameter('', next++));
  return runner.manager.query<Row[]>(native, parameters);
}

const gamesAfter = (runner: QueryRunner, id: string) =>
  query<StoredGame>(
    runner,
    `SELECT games.id, setup, detail,
       (SELECT data FROM reports WHERE "gameId" = games.id AND side IN ('red', 'blue')
        AND type = 'game.ended' LIMIT 1) AS ending,
       (SELECT entry FROM journal WHERE "gameId" = games.id AND step = heads.step) AS "lastEntry"
     FROM games JOIN heads ON heads.id = games.id
     WHERE games.id > ? AND "hiddenAt" IS NULL ORDER BY games.id LIMIT ${GAMES_PER_PAGE}`,
    id,
  );

async function backfill(runner: QueryRunner, games: StoredGame[]): Promise<void> {
  const heads: string[][] = [];
  const names: string[][] = [];
  for (const game of games) {
    try {
      const detail = JSON.parse(game.detail) as Detail;
      for (const { side, title } of detail.seats) names.push([game.id, side, toSearchText(title)]);
      detail.summary.seed = (JSON.parse(game.setup) as { seed: number }).seed;
      detail.summary.endReason = endReasonOf(game, detail);
      heads.push([game.id, JSON.stringify(detail)]);
    } catch {
      // A damaged game must not keep the server from starting. It is reported when it is opened.
    }
  }
  await update(runner, heads, 'heads SET detail = column2', 'id = column1');
  await update(
    runner,
    names,
    'seats SET "searchName" = column3',
    '"gameId" = column1 AND side = column2',
  );
}

/** Updates many rows at once. Both databases name the values of a row `column1`, `column2` and so on. */
async function update(runner: QueryRunner, rows: string[][], set: string, where: string) {
  if (rows.length === 0) return;
  const values = rows.map((row) => `(${row.map(() => '?').join()})`).join();
  await query(
    runner,
    `UPDATE ${set} FROM (VALUES ${values}) AS given WHERE ${where}`,
    ...rows.flat(),
  );
}

/** A copy of the server's function as it was at this migration, which must never change. */
function toSearchText(text: string): string {
  const upper = text.normalize('NFD').toLowerCase().toUpperCase();
  return upper.replaceAll('I\u0307', 'I').normalize('NFC');
}

/**
 * Undefined where only a replay could tell: for a galaxy that was forked or imported after a cycle
 * had ended it, and so has no reports. The server loads such a galaxy when it lists it.
 */
function endReasonOf({ ending, lastEntry }: StoredGame, { summary }: Detail) {
  const { status, lives } = summary;
  if (status === 'won') return 'cleared';
  if (status === 'lost') return lives === 0 ? 'out-of-lives' : 'resigned';
  if (status !== 'finished') return null;
  // A last step that is a command is a resignation, which has the reason too.
  return (JSON.parse(ending ?? lastEntry ?? '{}') as { reason?: string }).reason;
}
