import type { MigrationInterface, QueryRunner } from 'typeorm';

const SEATS_PER_PAGE = 1000;

interface Seat {
  gameId: string;
  side: string;
  searchName: string;
}

/** Takes the accents out of the names by which games are searched. Their case is folded already. */
export class SearchWithoutAccents1798329600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const [first, second, third] = [0, 1, 2].map((index) =>
      runner.connection.driver.createParameter('', index),
    );
    const select = `SELECT "gameId", side, "searchName" FROM seats
      WHERE ("gameId", side) > (${first}, ${second}) ORDER BY "gameId", side LIMIT ${SEATS_PER_PAGE}`;
    const update = `UPDATE seats SET "searchName" = ${first} WHERE "gameId" = ${second} AND side = ${third}`;

    for (let last: Omit<Seat, 'searchName'> | undefined = { gameId: '', side: '' }; last;) {
      const seats: Seat[] = await runner.manager.query(select, [last.gameId, last.side]);
      for (const { gameId, side, searchName } of seats) {
        const plain = withoutAccents(searchName);
        if (plain !== searchName) await runner.query(update, [plain, gameId, side]);
      }
      last = seats.at(-1);
    }
  }

  /** The tables are as they were. The names that people see were never changed. */
  down(): Promise<void> {
    return Promise.resolve();
  }
}

// The rest is a copy from the server's `toSearchText` as it was at this migration, and must never change.

const OPTIONAL_MARKS = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}])\p{Mn}+/gu;
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  Ł: 'L',
  Ø: 'O',
  Đ: 'D',
  Æ: 'AE',
  Œ: 'OE',
  Ё: 'Е',
};

function withoutAccents(text: string): string {
  const unmarked = text.normalize('NFD').replace(OPTIONAL_MARKS, '$1').normalize('NFC');
  return Array.from(unmarked, (letter) => PLAIN_LETTERS[letter] ?? letter).join('');
}
