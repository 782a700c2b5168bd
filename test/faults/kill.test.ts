import { jest } from '@jest/globals';
import { setTimeout } from 'node:timers/promises';
import { Random } from '../../src/engine/random.js';
import { register } from '../support/client.js';
import { openStream } from '../support/events.js';
import { useServer } from '../support/server.js';
import { Siege } from './siege.js';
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
const siege = new Siege(server);
let ada, grace;

/** What the clients were told, by the URL of the game. */
const told = new Map();

async function found(kind, body, from = kind) {
  const game = await siege.command(ada, from, body);
  const ledger = { url: `${kind}/${game.id}`, game, commands: [], reports: [] };
  told.set(ledger.url, ledger);
  return ledger;
}

async function playMazes(random) {
  while (!siege.isOver) {
    const ledger = await found('/v1/maze-games', { seed: random.below(1000), startScreen: 2 });
    while (!siege.isOver && ledger.game.status === 'playing') {
      const move = random.pick(ledger.game.legalMoves);
      const { turns, game } = await siege.command(ada, `${ledger.url}/moves`, { move });
      expect(turns[0]).toMatchObject({ actor: 'player', move });
      ledger.commands.push({ type: 'move', move, at: ledger.game.moveCount });
      ledger.game = game;
    }
  }
}

async function fightWars(random) {
  while (!siege.isOver) {
    const ledger = await found('/v1/galaxies', { ...LOCKSTEP, seed: random.below(1000) });
    while (!siege.isOver && ledger.game.cycle < 300) {
      const [order, advance] = [aid(ledger.game, random.between(1, 20)), random.between(1, 20)];
      const turn = { orders: [order], advance };
      const { galaxy, reports } = await siege.command(ada, `${ledger.url}/orders`, turn);
      expect(galaxy.cycle).toBe(ledger.game.cycle + advance);
      ledger.commands.push({ ...order, at: ledger.game.cycle });
      ledger.reports.push(...reports.items);
      ledger.game = galaxy;
    }
  }
}

/** A fork is written in several commits, so a kill can leave half of one behind. */
async function forkMazes() {
  const source = await found('/v1/maze-games', {});
  const moves = Array(200).fill('pass');
  for (let lists = 0; lists < 3; lists++) {
    source.game = (await siege.command(ada, `${source.url}/moves`, { moves })).game;
    source.commands.push(...moves.map((move) => ({ move })));
  }
  while (!siege.isOver) {
    const fork = await found('/v1/maze-games', {}, `${source.url}/fork`);
    fork.commands = source.commands;
  }
}

/** Follows a real-time galaxy by its stream, which it resumes from the last report that it had. */
async function watchWar(ledger) {
  ledger.sightings = [];
  while (!siege.isOver) {
    const after = ledger.reports.at(-1)?.seq ?? 0;
    const stream = await siege.persist(() =>
      openStream(ada, `${ledger.url}/stream?after=${after}`),
    );
    await stream.until(() => siege.isOver || !stream.isOpen);
    stream.close();
    ledger.reports.push(...stream.all('report'));
    ledger.sightings.push(...stream.all('state'));
  }
}

async function fightInRealTime(random) {
  // An idle opponent lets the war last however long the machine takes.
  const ledger = await found('/v1/galaxies', { ...FAST_REALTIME, opponent: { kind: 'player' } });
  await siege.command(grace, `${ledger.url}/join`, { inviteCode: ledger.game.inviteCode });
  const watching = watchWar(ledger);
  const planetId = ledger.game.factions.red.capitalId;
  const give = async (order) => {
    const answer = await siege.command(ada, `${ledger.url}/orders`, { orders: [order] });
    ledger.commands.push(order);
    return answer;
  };
  while (!siege.isOver) {
    const build = { type: 'build', planetId, item: random.pick(['dart', 'scout']), queue: true };
    const { results, galaxy } = await give(build);
    if (galaxy.planets.find(({ id }) => id === planetId).queue.length < 50) continue;
    await give({ type: 'cancel', planetId, buildId: results[0].buildId });
  }
  await watching;
  await siege.command(grace, `${ledger.url}/pause`);
  ledger.game = await siege.command(ada, `${ledger.url}/pause`);
}

async function killRepeatedly(random) {
  for (let kills = 0; kills < KILLS; kills++) {
    await siege.acknowledgements(random.between(5, 40));
    await setTimeout(random.below(20));
    await siege.kill();
  }
  await siege.acknowledgements(10);
  siege.isOver = true;
}

describe(`after ${KILLS} kills under load, with seed ${SEED}`, () => {
  beforeAll(async () => {
    [ada, grace] = [await register(server), await register(server)];
    const parts = [playMazes, playMazes, fightWars, fightWars, forkMazes, fightInRealTime];
    const running = [...parts, killRepeatedly].map((part, index) => part(new Random(SEED, index)));
    await Promise.all(running).finally(() => (siege.isOver = true));
    expect(siege.interruptions).toBeGreaterThanOrEqual(KILLS);
    // From here on, every answer comes from the disk.
    await siege.kill();
  }, KILLS * 45_000);

  it('there are just the games that were acknowledged, as they were last seen', async () => {
    const listed = [];
    for (const kind of ['/v1/maze-games', '/v1/galaxies']) {
      listed.push(...(await everyItem(ada, kind)).map(({ id }) => `${kind}/${id}`));
    }
    expect(listed.sort()).toEqual([...told.keys()].sort());
    for (const { url, game } of told.values()) expect(await ada.ok('GET', url)).toEqual(game);
  });

  it('every acknowledged command is there exactly once', async () => {
    for (const { url, commands } of told.values()) {
      const { journal, side } = await ada.ok('GET', `${url}/export`);
      expect(journal.filter((entry) => entry.side === side)).toMatchObject(commands);
    }
  });

  it('no cycle that a stream showed was undone', () => {
    const { sightings, game } = [...told.values()].find((ledger) => ledger.sightings);
    expect(game.cycle).toBeGreaterThan(0);
    sightings.forEach(({ version, cycle, planets }, index) => {
      const next = sightings[index + 1] ?? game;
      expect(next.version).toBeGreaterThanOrEqual(version);
      expect(next.cycle).toBeGreaterThanOrEqual(cycle);
      if (next.version === version) expect(next.planets).toEqual(planets);
    });
  });

  it('feeds have no gap, and hold every report that was seen', async () => {
    for (const { url, reports } of told.values()) {
      const feed = await everyItem(ada, `${url}/reports`);
      expect(feed.map(({ seq }) => seq)).toEqual(feed.map((_, index) => index + 1));
      expect(feed.slice(0, reports.length)).toEqual(reports);
    }
  });

  it('each history replays from its start to the state that is served', async () => {
    for (const { url, game } of told.values()) {
      if (game.origin.kind === 'fork') continue;
      await ada.create(url.replace(game.id, 'import'), await ada.ok('GET', `${url}/export`));
    }
  });

  it("SQLite's integrity check passes", () => expectSoundDatabase(server.database));
});
