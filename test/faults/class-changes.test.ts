import { setTimeout } from 'node:timers/promises';
import { allItems, register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import {
  clearCorridor,
  corridors,
  enter,
  gamesOf,
  playAll,
  resign,
  standingsOf,
  startTournament,
  TOMORROW,
} from '../support/tournaments.js';
import { PATIENCE_MS, relaunch } from './support.js';

const server = useServer();
const SEEDS = 40;

it(
  'makes each change once and whole, though the server is killed in the middle of it',
  async () => {
    const teacher = await register(server);
    const request = {
      roster: ['Adda', 'Bo'],
      seeds: SEEDS,
      attempts: 2,
      endsAt: TOMORROW,
      bankSeconds: 1000,
    };
    const [tournament, ada, bo] = await startTournament(
      teacher,
      await corridors(teacher, request),
      'Adda',
      'Bo',
    );
    const underWay = async (entrant) =>
      eventually(async () =>
        expect((await entrant.turns({ limit: SEEDS })).underWay).toHaveLength(SEEDS),
      );

    /** Kills the server this long after the request was sent, and repeats the request with its key. */
    async function despiteKill(ms, client, method, path, body) {
      const send = () =>
        client.request(method, tournament.url + path, body).set('Idempotency-Key', path);
      await Promise.all([
        send().catch(() => undefined),
        setTimeout(ms).then(() => relaunch(server)),
      ]);
      const response = await send();
      expect(response.ok).toBe(true);
      return response.body;
    }

    await Promise.all([underWay(ada), underWay(bo)]);
    const entry = `/entries/${ada.entryId}`;
    await despiteKill(30, teacher, 'PATCH', entry, { name: 'Ada' });
    const list = await allItems(ada, `/v1/maze-games?limit=500&tournamentId=${tournament.id}`);
    expect(list.map(({ players }) => players[0].name)).toEqual(Array(SEEDS).fill('Ada'));

    const { voided } = await despiteKill(30, teacher, 'POST', `${entry}/reset`, { games: 'all' });
    expect(voided).toHaveLength(SEEDS);
    const { entries } = await despiteKill(10, teacher, 'POST', '/roster', { roster: ['Cy'] });
    await despiteKill(30, teacher, 'POST', '/finish');
    await despiteKill(20, teacher, 'POST', '/reopen', {});
    await playAll(bo, resign, 16);
    await despiteKill(10, bo, 'POST', '/attempts');
    const cy = await enter(server, tournament, entries[0].inviteCode, 'Cy');
    await Promise.all([ada, bo, cy].map((entrant) => playAll(entrant, clearCorridor, 16)));

    const cleared = { played: SEEDS, wins: SEEDS, losses: 0, score: 120 };
    expect(await standingsOf(teacher, tournament)).toMatchObject({
      Ada: cleared,
      Bo: { ...cleared, attempt: 2, history: [{ attempt: 1, score: 0 }] },
      Cy: cleared,
    });
    expect((await teacher.ok('GET', tournament.url)).gamesFinished).toBe(3 * SEEDS);
    const first = await gamesOf(teacher, tournament, '&attempt=1');
    expect(first.filter(({ status }) => status === 'void')).toHaveLength(2 * SEEDS);
    const stored = await server.database.query('SELECT id FROM heads WHERE "dueAt" IS NULL');
    expect(stored).toHaveLength(first.length + SEEDS);
    const changes = await allItems(teacher, `${tournament.url}/changes?limit=50`);
    expect(changes.map(({ action }) => action).join()).toBe(
      'reopen,finish,add-entries,reset-entry,edit-entry,start',
    );
  },
  PATIENCE_MS,
);
