import { jest } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { answersTo, gamesOf, idle, startTournament } from '../support/tournaments.js';
import { hasCommand, PATIENCE_MS } from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();

const TURN_SECONDS = 1.5;
const longerThanATurn = () => setTimeout(2500);

/** An entrant with no bank, who has just been given the first turns of two galaxies. */
async function onTurn() {
  const clock = { turnTimeoutSeconds: TURN_SECONDS, bankSeconds: 0 };
  const gauntlet = { game: 'galaxy', seeds: 1, opponents: ['easy'], ...clock };
  const organiser = await register(server);
  const [tournament, ada] = await startTournament(organiser, gauntlet, 'Ada');
  const { turns } = await ada.turns({ limit: 2 });
  const answer = async (given) => (await ada.turns({ answers: answersTo(given, idle) })).turns;
  const endReasons = async () =>
    (await gamesOf(organiser, tournament)).map((game) => game.endReason);
  return { tournament, ada, turns, answer, endReasons };
}

/** Makes every commit wait for longer than a turn, though not for so long that it fails. */
async function withSlowCommits(work) {
  const connection = new sqlite3.Database(server.database.path);
  const exec = promisify(connection.exec).bind(connection);
  await exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
  const released = longerThanATurn().then(() => promisify(connection.close).call(connection));
  return (await Promise.all([work(), released]))[0];
}

// The first response is slow to check against its schema, which would use up a turn.
beforeAll(onTurn);

const cyclesOf = (turns) => turns.map(({ at }) => at);

describe('a slow server', () => {
  it('gives each turn its whole time, which still runs out for an entrant who stops asking', async () => {
    const { turns, answer, endReasons } = await onTurn();
    const late = await withSlowCommits(() => answer(turns));
    expect(late.map(({ msLeft }) => Math.round(msLeft / 100) / 10)).toEqual([1.5, 1.5]);
    expect(cyclesOf(await answer(late))).toEqual([20, 20]);
    await eventually(async () => expect(await endReasons()).toEqual(['timeout', 'timeout']));
  });

  it("charges nothing on the game's own route either", async () => {
    const { ada, turns } = await onTurn();
    const advance = () => ada.ok('POST', `/v1/galaxies/${turns[0].gameId}/advance`);
    await withSlowCommits(advance);
    expect(await advance()).toMatchObject({ cycle: 20, status: 'playing' });
  });
});

describe('an outage is charged to nobody', () => {
  it('when the process is frozen', async () => {
    const { turns, answer } = await onTurn();
    server.process.kill('SIGSTOP');
    await longerThanATurn();
    server.process.kill('SIGCONT');
    expect(cyclesOf(await answer(turns))).toEqual([10, 10]);
  });

  (hasCommand('prlimit') ? it : it.skip)('when the disk is full', async () => {
    const limitFileSize = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
    const { turns, answer } = await onTurn();
    limitFileSize(0);
    await expect(answer(turns)).rejects.toThrow('503');
    await longerThanATurn();
    limitFileSize('unlimited');
    expect(cyclesOf(await answer(turns))).toEqual([10, 10]);
  });
});

describe('an entrant gains no time', () => {
  function openCall({ tournament, ada }, body) {
    const headers = { Authorization: `Bearer ${ada.token}`, 'Content-Length': body.length };
    return request(`${server.url}${tournament.url}/turns`, { method: 'POST', headers });
  }
  const turnsIn = async (call) => (await json((await once(call, 'response'))[0])).turns;
  const untilTimeout = ({ endReasons }) =>
    eventually(async () => expect(await endReasons()).toEqual(['timeout', 'timeout']));

  it('by sending the headers early and the answer late', async () => {
    const play = await onTurn();
    const body = JSON.stringify({ answers: answersTo(play.turns, idle) });
    const call = openCall(play, body);
    call.flushHeaders();
    await untilTimeout(play);
    expect(await turnsIn(call.end(body))).toEqual([]);
  });

  it('by holding an answer back behind unfinished requests of their own', async () => {
    const play = await onTurn();
    const blockers = Array.from({ length: 16 }, () => openCall(play, '{}'));
    for (const blocker of blockers) blocker.write('{');
    await play.endReasons();
    const body = JSON.stringify({ answers: answersTo(play.turns, idle) });
    const answered = turnsIn(openCall(play, body).end(body));
    await untilTimeout(play);
    await Promise.all(blockers.map((blocker) => turnsIn(blocker.end('}'))));
    expect(await answered).toEqual([]);
  });
});
