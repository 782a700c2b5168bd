import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { CONTENDERS, OPPOSITE, pacer } from './moves.js';
import type { MazeGame, Tournament, TournamentTurns } from './support/api.js';
import { register } from './support/connection.js';
import { median, millisecondsOf, throughput, times, type Worker } from './support/measure.js';
import { newSqliteUrl, startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const GAMES = 64;
const ROUNDS = 3;
const SAMPLES = 5;

const roster = (size: number) => times(size, (index) => `Entrant ${index}`);

/** Each has close to 20,000 games. The last is the largest field that can be rated with intervals. */
const LARGEST = {
  'a maze gauntlet of 200': { game: 'maze', roster: roster(200), seeds: 100, opponents: ['pack'] },
  'a round robin of 5': { game: 'galaxy', format: 'round-robin', roster: roster(5), seeds: 1000 },
  'a round robin of 100': { game: 'galaxy', format: 'round-robin', roster: roster(100), seeds: 2 },
};

/** One entrant, who steps to and fro in 64 games without ghosts, with one call for all of them. */
async function entrant(url: string): Promise<Worker> {
  const player = await register(url);
  const { id, inviteCode } = await player.post<Tournament>('/v1/tournaments', {
    game: 'maze',
    seeds: GAMES,
    opponents: ['pack'],
    settings: { boardId: 'classic' },
    maxMoves: 100_000,
  });
  const path = `/v1/tournaments/${id}`;
  await player.post(`${path}/entries`, { inviteCode });
  await player.post(`${path}/start`);
  const { turns } = await player.post<TournamentTurns>(`${path}/turns`, { limit: GAMES });
  const step = (turns[0]!.game as MazeGame).legalMoves[0]!;
  let at = 0;
  return {
    async move() {
      const move = at % 2 ? OPPOSITE[step] : step;
      const answers = turns.map(({ gameId }) => ({ gameId, at, move }));
      const body = JSON.stringify({ answers, limit: GAMES });
      const reply = String(await player.send('POST', `${path}/turns`, body));
      const played = reply.split(`"moveCount":${++at},`).length - 1;
      if (played !== GAMES) throw new Error('a move was not played');
    },
    close: () => player.close(),
  };
}

async function turnsPerSecond(): Promise<void> {
  heading(`Tournament turns, ${GAMES} mazes at once (median of ${ROUNDS} rounds, taken in turn)`);
  const [turns, singles, peers]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    turns.push(GAMES * (await using([startStarmaze()], ([url]) => throughput([entrant(url!)]))));
    singles.push(await CONTENDERS.starmaze());
    peers.push(await CONTENDERS.inMemory());
  }
  figure('POST …/turns, no ghosts, every move synced', median(turns), 'moves/s');
  figure('single moves', median(singles), 'moves/s');
  figure('boardgame.io, in memory', median(peers), 'moves/s');
  figure('turns against single moves', median(turns) / median(singles), '×', { atLeast: 2.5 });
  figure('turns against boardgame.io', median(turns) / median(peers), '×', { atLeast: 1 });
}

/** Writes a random result for every game straight into the file, since playing them takes hours. */
async function fillResults(databaseUrl: string, { id, format, setup }: Tournament): Promise<void> {
  const rounds = setup.seeds * (format === 'gauntlet' ? 1 : 2);
  const opponents = format === 'gauntlet' ? "SELECT 'pack' AS id" : 'SELECT id FROM entries';
  const file = new sqlite3.Database(databaseUrl.replace('sqlite:', ''));
  await promisify(file.exec.bind(file))(`
    PRAGMA busy_timeout = 5000;
    WITH RECURSIVE rounds (round) AS (SELECT 0 UNION SELECT round + 1 FROM rounds LIMIT ${rounds}),
      entries AS (SELECT id FROM tournament_entries WHERE "tournamentId" = '${id}')
    INSERT INTO tournament_matches ("entryId", opponent, round, "tournamentId", "gameId", "watchKey", status,
      outcome, score, "endReason", "entryMs", "entryTurns", "opponentMs", "opponentTurns", notes, "playedPart", "playedShare")
    SELECT entry.id, opponent.id, round, '${id}', lower(hex(randomblob(18))), 'key', 'finished',
      iif(random() % 3, 'win', 'loss'), abs(random() % 9000), 'max-cycles', 900, 300, 900, 300, '{}', 0, 0
    FROM entries AS entry, (${opponents}) AS opponent, rounds WHERE entry.id < opponent.id;
    UPDATE tournaments SET phase = 'finished', "hasStarted" = 1, "gamesFinished" = "gamesTotal" WHERE id = '${id}'`);
  await promisify(file.close.bind(file))();
}

/** The longest that one of a bystander's moves takes while `work` runs. */
async function longestMoveDuring(bystander: Worker, work: Promise<unknown>): Promise<number> {
  const running = new AbortController();
  const done = work.finally(() => running.abort());
  let longest = 0;
  while (!running.signal.aborted) {
    longest = Math.max(longest, await millisecondsOf(() => bystander.move()));
  }
  await done;
  return longest;
}

async function largestTournaments(): Promise<void> {
  heading(`Tournaments of 20,000 games (median of ${SAMPLES})`);
  const databaseUrl = newSqliteUrl();
  await using([startStarmaze(databaseUrl)], async ([url]) => {
    const [organiser, bystander] = [await register(url!), await pacer(url!)];
    for (const [name, request] of Object.entries(LARGEST)) {
      const [creations, standings, stalls]: [number[], number[], number[]] = [[], [], []];
      // Standings are cached, so each sample takes a tournament of its own.
      const newStandings = async () => {
        const start = performance.now();
        const tournament = await organiser.post<Tournament>('/v1/tournaments', request);
        creations.push(performance.now() - start);
        await fillResults(databaseUrl, tournament);
        return () => organiser.send('GET', `/v1/tournaments/${tournament.id}/standings`);
      };
      for (let sample = 0; sample < SAMPLES; sample++) {
        standings.push(await millisecondsOf(await newStandings()));
        const read = await newStandings();
        stalls.push(await longestMoveDuring(bystander, read()));
      }
      figure(`${name}: creating it`, median(creations), 'ms', { atMost: 100 });
      figure(`${name}: its standings`, median(standings), 'ms', { atMost: 1000 });
      figure(`${name}: a bystander's slowest move meanwhile`, median(stalls), 'ms', {
        atMost: 100,
      });
    }
    organiser.close();
    bystander.close();
  });
}

export async function tournaments(): Promise<void> {
  await largestTournaments();
  await turnsPerSecond();
}
