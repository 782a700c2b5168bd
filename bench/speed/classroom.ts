import { setTimeout } from 'node:timers/promises';
import type { Galaxy, Standings, Tournament, TournamentTurns } from './support/api.js';
import { Connection, register } from './support/connection.js';
import { metric, times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const STUDENTS = 200;
const FIRST_TURN = 'the longest from entering to a first turn';

/** One student's bot, which ends every turn at once. */
class Student {
  turns: TournamentTurns['turns'] = [];
  answered = 0;
  remaining = Infinity;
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
    this.remaining = reply.remaining;
    this.hasDrawnOnBank ||= reply.turns.some(({ game }) => hasDrawnOnBank(game as Galaxy));
  }
}

function hasDrawnOnBank({ clock, you }: Galaxy): boolean {
  return clock.msLeft![you] < 1000 * (clock.turnTimeoutSeconds! + clock.bankSeconds!);
}

/** Starts a gauntlet on a new server, and reports how the class fared in `play`. */
function withClass<T>(setup: object, play: (students: Student[]) => Promise<T>) {
  return using([startStarmaze()], async ([url]) => {
    const teacher = await register(url!);
    const roster = times(STUDENTS, (index) => `Student ${index}`);
    const request = { game: 'galaxy', opponents: ['master'], roster, ...setup };
    const { id, entries } = await teacher.post<Tournament>('/v1/tournaments', request);
    const path = `/v1/tournaments/${id}`;
    await teacher.post(`${path}/start`);
    const connections = await Promise.all(entries.map(() => register(url!)));
    const students = entries.map(
      (entry, i) => new Student(connections[i]!, path, entry.inviteCode),
    );

    const [result, megabytes] = await withPeakMemory(url!, play(students));
    // The teacher's own connection has been idle for so long that the server has closed it.
    const reader = new Connection(url!, teacher.token);
    const { items } = JSON.parse(
      String(await reader.send('GET', `${path}/standings`)),
    ) as Standings;
    for (const connection of [teacher, reader, ...connections]) connection.close();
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

/** All enter at the same moment, and play all 8,000 games of a default gauntlet. */
function together(limit: number) {
  return withClass({}, async (students) => {
    const start = performance.now();
    const waits = await Promise.all(
      students.map(async (student) => {
        const waitMs = await student.enter(limit);
        while (student.remaining > 0) await student.answer(limit);
        return waitMs;
      }),
    );
    const answered = students.reduce((sum, student) => sum + student.answered, 0);
    return { rate: (1000 * answered) / (performance.now() - start), waitMs: Math.max(...waits) };
  });
}

/** Half of them enter at the same moment, once the other half has kept the server busy for a while. */
function latecomers() {
  return withClass({}, async (students) => {
    const [early, late] = [students.slice(0, STUDENTS / 2), students.slice(STUDENTS / 2)];
    let waits: number[] | undefined;
    const play = async (student: Student) => {
      await student.enter(64);
      while (!waits) await student.answer(64);
    };
    const arrive = async () => {
      await setTimeout(15_000);
      return (waits = await Promise.all(late.map((student) => student.enter(64))));
    };
    const [waitsMs] = await Promise.all([arrive(), ...early.map(play)]);
    return { waitMs: Math.max(...waitsMs) };
  });
}

/** They enter one by one, so no game is held back, and then answer all 12,800 at the same moment. */
function burst() {
  return withClass({ seeds: 32, turnTimeoutSeconds: 300 }, async (students) => {
    for (const student of students) await student.enter(64);
    for (let round = 0; round < 2; round++) await Promise.all(students.map((s) => s.answer(64)));
    return {};
  });
}

function report({ forfeits, banks, megabytes }: Awaited<ReturnType<typeof burst>>): void {
  figure('games lost on time', forfeits, '', { atMost: 0 });
  figure('students who drew on a bank', banks, '', { atMost: 0 });
  figure('peak resident memory', megabytes, 'MB', { atMost: 900 });
}

async function turnsPerSecond(limit: number): Promise<number> {
  heading(`${STUDENTS} students who enter together and play master, with limit ${limit}`);
  const { rate, waitMs, ...run } = await together(limit);
  figure(FIRST_TURN, waitMs, 'ms', { atMost: 2000 });
  figure('turns', rate, 'a second');
  report(run);
  return rate;
}

export async function classroom(): Promise<void> {
  const [few, many] = [await turnsPerSecond(4), await turnsPerSecond(64)];
  figure('turns against limit 4', many / few, '×', { atLeast: 1 });
  heading('The same class, when half of it enters while the others play');
  figure(FIRST_TURN, (await latecomers()).waitMs, 'ms', { atMost: 2000 });
  heading('The same class, when all of 64 games each are answered at one moment');
  report(await burst());
}
