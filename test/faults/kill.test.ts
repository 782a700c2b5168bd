import { jest } from '@jest/globals';
import { setTimeout } from 'node:timers/promises';
import { Random } from '../../src/engine/random.js';
import { register } from '../support/client.js';
import { openStream } from '../support/events.js';
import { useServer } from '../support/server.js';
import { CrashLoop } from './crash-loop.js';
import {
  aid,
  everyItem,
  expectSoundDatabase,
  FAST_REALTIME,
  LOCKSTEP,
  PATIENCE_MS,
} from './support.js';

const SEED = Number(process.env.KILL_SEED ?? 1);
const KILLS = Number(process.env.KILLS ?? 20);

jest.setTimeout(PATIENCE_MS);
const server = useServer();
const crashes = new CrashLoop(server);
let ada, grace;

/** What the clients were told, by the URL of the game. */
const acknowledged = new Map();

async function createGame(kind, body, from = kind) {
  const game = await crashes.command(ada, from, body);
  const record = { url: `${kind}/${game.id}`, game, commands: [], reports: [] };
  acknowledged.set(record.url, record);
  return record;
}

async function playMazes(random) {
  while (!crashes.isOver) {
    const record = await createGame('/v1/maze-games', { seed: random.below(1000), startScreen: 2 });
    while (!crashes.isOver && record.game.status === 'playing') {
      const move = random.pick(record.game.legalMoves);
      const { turns, game } = await crashes.command(ada, `${record.url}/moves`, { move });
      expect(turns[0]).toMatchObject({ actor: 'player', move });
      record.commands.push({ type: 'move', move, at: record.game.moveCount });
      record.game = game;
    }
  }
}

async function fightWars(random) {
  while (!crashes.isOver) {
    const record = await createGame('/v1/galaxies', { ...LOCKSTEP, seed: random.below(1000) });
    while (!crashes.isOver && record.game.cycle < 300) {
      const [order, advance] = [aid(record.game, random.between(1, 20)), random.between(1, 20)];
      const turn = { orders: [order], advance };
      const { galaxy, reports } = await crashes.command(ada, `${record.url}/orders`, turn);
      expect(galaxy.cycle).toBe(record.game.cycle + advance);
      record.commands.push({ ...order, at: record.game.cycle });
      record.reports.push(...reports.items);
      record.game = galaxy;
    }
  }
}

/** A fork is written in several commits, so a kill can leave half of one behind. */
async function forkMazes() {
  const source = await createGame('/v1/maze-games', {});
  const moves = Array(200).fill('pass');
  for (let lists = 0; lists < 3; lists++) {
    source.game = (await crashes.command(ada, `${source.url}/moves`, { moves })).game;
    source.commands.push(...moves.map((move) => ({ move })));
  }
  while (!crashes.isOver) {
    const fork = await createGame('/v1/maze-games', {}, `${source.url}/fork`);
    fork.commands = source.commands;
  }
}

/** Follows a real-time galaxy by its stream, which it resumes from the last report that it had. */
async function watchWar(record) {
  record.streamedStates = [];
  while (!crashes.isOver) {
    const after = record.reports.at(-1)?.seq ?? 0;
    const stream = await crashes.retry(() =>
      openStream(ada, `${record.url}/stream?after=${after}`),
    );
    await stream.until(() => crashes.isOver || !stream.isOpen);
    stream.close();
    record.reports.push(...stream.all('report'));
    record.streamedStates.push(...stream.all('state'));
  }
}

async function fightInRealTime(random) {
  // An idle opponent lets the war last however long the machine takes.
  const record = await createGame('/v1/galaxies', {
    ...FAST_REALTIME,
    opponent: { kind: 'player' },
  });
  await crashes.command(grace, `${record.url}/join`, { inviteCode: record.game.inviteCode });
  const watching = watchWar(record);
  const planetId = record.game.factions.red.capitalId;
  const give = async (order) => {
    const response = await crashes.command(ada, `${record.url}/orders`, { orders: [order] });
    record.commands.push(order);
    return response;
  };
  while (!crashes.isOver) {
    const build = { type: 'build', planetId, item: random.pick(['dart', 'scout']), queue: true };
    const { results, galaxy } = await give(build);
    if (galaxy.planets.find(({ id }) => id === planetId).queue.length < 50) continue;
    await give({ type: 'cancel', planetId, buildId: results[0].buildId });
  }
  await watching;
  await crashes.command(grace, `${record.url}/pause`);
  record.game = await crashes.command(ada, `${record.url}/pause`);
}

async function killRepeatedly(random) {
  for (let kills = 0; kills < KILLS; kills++) {
    await crashes.acknowledgements(random.between(5, 40));
    await setTimeout(random.below(20));
    await crashes.kill();
  }
  await crashes.acknowledgements(10);
  crashes.isOver = true;
}

describe(`after ${KILLS} kills under load, with seed ${SEED}`, () => {
  beforeAll(async () => {
    [ada, grace] = [await register(server), await register(server)];
    const parts = [playMazes, playMazes, fightWars, fightWars, forkMazes, fightInRealTime];
    const running = [...parts, killRepeatedly].map((part, index) => part(new Random(SEED, index)));
    await Promise.all(running).finally(() => (crashes.isOver = true));
    expect(crashes.interruptions).toBeGreaterThanOrEqual(KILLS);
    // From here on, every response comes from the disk.
    await crashes.kill();
  }, KILLS * 45_000);

  it('there are just the games that were acknowledged, as they were last seen', async () => {
    const listed = [];
    for (const kind of ['/v1/maze-games', '/v1/galaxies']) {
      listed.push(...(await everyItem(ada, kind)).map(({ id }) => `${kind}/${id}`));
    }
    expect(listed.sort()).toEqual([...acknowledged.keys()].sort());
    for (const { url, game } of acknowledged.values())
      expect(await ada.ok('GET', url)).toEqual(game);
  });

  it('every acknowledged command is there exactly once', async () => {
    for (const { url, commands } of acknowledged.values()) {
      const { journal, side } = await ada.ok('GET', `${url}/export`);
      expect(journal.filter((entry) => entry.side === side)).toMatchObject(commands);
    }
  });

  it('no cycle that a stream showed was undone', () => {
    const { streamedStates, game } = [...acknowledged.values()].find(
      (record) => record.streamedStates,
    );
    expect(game.cycle).toBeGreaterThan(0);
    streamedStates.forEach(({ version, cycle, planets }, index) => {
      const next = streamedStates[index + 1] ?? game;
      expect(next.version).toBeGreaterThanOrEqual(version);
      expect(next.cycle).toBeGreaterThanOrEqual(cycle);
      if (next.version === version) expect(next.planets).toEqual(planets);
    });
  });

  it('feeds have no gap, and hold every report that was seen', async () => {
    for (const { url, reports } of acknowledged.values()) {
      const feed = await everyItem(ada, `${url}/reports`);
      expect(feed.map(({ seq }) => seq)).toEqual(feed.map((_, index) => index + 1));
      expect(feed.slice(0, reports.length)).toEqual(reports);
    }
  });

  it('each history replays from its start to the state that is served', async () => {
    for (const { url, game } of acknowledged.values()) {
      if (game.origin.kind === 'fork') continue;
      await ada.create(url.replace(game.id, 'import'), await ada.ok('GET', `${url}/export`));
    }
  });

  it("SQLite's integrity check passes", () => expectSoundDatabase(server.database));
});
