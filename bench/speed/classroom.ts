import { setTimeout } from 'node:timers/promises';
import type { Galaxy, Standings, Tournament, TournamentTurns } from './support/api.js';
import { type Connection, register } from './support/connection.js';
import { median, metric, times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const STUDENTS = 200;
const PLAY_MS = 60_000;
const ROUNDS = 3;

/** One student's bot, which ends every turn at once. */
class Student {
  turns: TournamentTurns['turns'] = [];
  answered = 0;
  hasDrawnOnBank = false;

  constructor(
    private readonly connection: Connection,
    private readonly path: string,
    private readonly inviteCode?: string,
  ) {}

  /** Returns the milliseconds from entering to the first turn. */
  async enter(limit: number): Promise<number> {
    const start = performance.now();
    await this.connection.post(`${this.path}/entries`, { inviteCode: this.inviteCode });
    while (this.turns.length === 0) await this.answer(limit);
    return performance.now() - start;
  }

  async answer(limit: number): Promise<void> {
    const answers = this.turns.map(({ gameId, at }) => ({ gameId, at, orders: [] }));
    const reply = await this.connection.post<TournamentTurns>(`${this.path}/turns`, {
      answers,
      limit,
    });
    this.answered += reply.results.filter(({ refusals }) => refusals.length === 0).length;
    this.turns = reply.turns;
    this.hasDrawnOnBank ||= reply.turns.some(({ game }) => hasDrawnOnBank(game as Galaxy));
  }
}

function hasDrawnOnBank({ clock, you }: Galaxy): boolean {
  return clock.msLeft![you] < 1000 * (clock.turnTimeoutSeconds! + clock.bankSeconds!);
}

/** Starts a gauntlet of 64 games each on a new server, and reports how the class fared in `play`. */
function withClass<T>(clock: object, play: (students: Student[]) => Promise<T>) {
  return using([startStarmaze()], async ([url]) => {
    const teacher = await register(url!);
    const roster = times(STUDENTS, (index) => `Student ${index}`);
    const request = { game: 'galaxy', opponents: ['master'], seeds: 32, roster, ...clock };
    const { id, entries } = await teacher.post<Tournament>('/v1/tournaments', request);
    const path = `/v1/tournaments/${id}`;
    await teacher.post(`${path}/start`);
    const connections = await Promise.all(entries.map(() => register(url!)));
    const students = entries.map(
      (entry, i) => new Student(connections[i]!, path, entry.inviteCode),
    );

    const [result, megabytes] = await withPeakMemory(url!, play(students));
    const { items } = JSON.parse(
      String(await teacher.send('GET', `${path}/standings`)),
    ) as Standings;
    for (const connection of [teacher, ...connections]) connection.close();
    const forfeits = items.reduce((sum, item) => sum + item.forfeits, 0);
    const banks = students.filter((student) => student.hasDrawnOnBank).length;
    return { ...result, megabytes, forfeits, banks };
  });
}

async function withPeakMemory<T>(url: string, work: Promise<T>): Promise<[T, number]> {
  const done = work.then(() => true);
  let bytes = 0;
  do bytes = Math.max(bytes, await metric([url], 'process_resident_memory_bytes'));
  while (!(await Promise.race([done, setTimeout(250, false)])));
  return [await work, bytes / 1e6];
}

/** All enter at the same moment, and play on the default clock. */
function together(limit: number) {
  return withClass({}, async (students) => {
    const start = performance.now();
    const waits = await Promise.all(
      students.map(async (student) => {
        const waitMs = await student.enter(limit);
        while (performance.now() < start + PLAY_MS) await student.answer(limit);
        return waitMs;
      }),
    );
    const answered = students.reduce((sum, student) => sum + student.answered, 0);
    const rate = (1000 * answered) / (performance.now() - start);
    const games = students.reduce((sum, student) => sum + student.turns.length, 0);
    return { rate, games, firstTurnMs: Math.max(...waits) };
  });
}

/** They enter one by one, so no game is held back, and then answer all 12,800 at the same moment. */
function burst() {
  return withClass({ turnTimeoutSeconds: 300 }, async (students) => {
    for (const student of students) await student.enter(64);
    for (let round = 0; round < 2; round++) await Promise.all(students.map((s) => s.answer(64)));
    return { games: students.reduce((sum, student) => sum + student.turns.length, 0) };
  });
}

type Run = Awaited<ReturnType<typeof burst>>;

function report(runs: Run[]): void {
  const worst = (field: keyof Run) => Math.max(...runs.map((run) => run[field]));
  figure('games under way at the end', median(runs.map((run) => run.games)), '');
  figure('games lost on time', worst('forfeits'), '', { atMost: 0 });
  figure('students who drew on a bank', worst('banks'), '', { atMost: 0 });
  figure('peak resident memory', worst('megabytes'), 'MB', { atMost: 900 });
}

export async function classroom(): Promise<void> {
  const runs = new Map(
    [4, 64].map((limit) => [limit, [] as Awaited<ReturnType<typeof together>>[]]),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [limit, results] of runs) results.push(await together(limit));
  }
  const rateOf = (limit: number) => median(runs.get(limit)!.map(({ rate }) => rate));
  for (const [limit, results] of runs) {
    heading(
      `${STUDENTS} students against master, with limit ${limit} (${ROUNDS} rounds, taken in turn)`,
    );
    const firstTurnMs = Math.max(...results.map((result) => result.firstTurnMs));
    figure('the longest from entering to a first turn', firstTurnMs, 'ms', { atMost: 2000 });
    figure('turns', rateOf(limit), 'a second');
    report(results);
  }
  figure('turns against limit 4', rateOf(64) / rateOf(4), '×', { atLeast: 1 });
  heading('The same class, when all of 64 games each are answered at one moment');
  report([await burst()]);
}
