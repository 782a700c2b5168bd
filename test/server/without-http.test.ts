import 'reflect-metadata';
import { text } from 'node:stream/consumers';
import { NestFactory } from '@nestjs/core';
import { GALAXY } from '../../dist/src/engine/galaxy/definition.js';
import { MAZE } from '../../dist/src/engine/maze/definition.js';
import { newSeats } from '../../dist/src/engine/seats.js';
import { AppModule } from '../../dist/src/server/app.module.js';
import { readSettings } from '../../dist/src/server/config/settings.js';
import { Database } from '../../dist/src/server/database/database.js';
import { Exporter } from '../../dist/src/server/games/files/exporter.js';
import { Importer } from '../../dist/src/server/games/files/importer.js';
import { GameForker } from '../../dist/src/server/saves/lifecycle/game-forker.js';
import { GalaxiesService } from '../../dist/src/server/galaxies/galaxies.service.js';

import { OrdersService } from '../../dist/src/server/galaxies/orders/orders.service.js';
import { MazeGamesService } from '../../dist/src/server/maze-games/maze-games.service.js';

import { MovesService } from '../../dist/src/server/maze-games/moves.service.js';
import { PlayersService } from '../../dist/src/server/players/players.service.js';
import { RequestContext } from '../../dist/src/server/runtime/request-context.js';
import { Clocks } from '../../dist/src/server/saves/store/clocks.js';
import { GameCreator } from '../../dist/src/server/saves/lifecycle/game-creator.js';

import { GameEndListeners } from '../../dist/src/server/saves/store/game-end-listeners.js';
import { GameStore } from '../../dist/src/server/saves/store/game-store.js';
import { SCHEMA } from '../../dist/src/server/schema.js';
import { createDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';

// The services, in an application that has no HTTP server.

let file, database, app, player;
const forkOf = (ref, request = {}) => app.get(GameForker).fork(ref, asAda(), request);
const asAda = (fields) => new RequestContext({ player, ...fields });

beforeAll(async () => {
  file = await createDatabase();
  const settings = readSettings({ databaseUrl: file.url }, {});
  database = await Database.open(settings.databaseUrl, SCHEMA, 'server');
  const root = AppModule.with(settings, database);
  app = await NestFactory.createApplicationContext(root, { logger: false });
  const { id, name } = await app.get(PlayersService).register('Ada');
  player = { id, name };
});

afterAll(async () => {
  await app.close();
  await database.close();
  await file.drop();
});

it('creates, plays, forks and reads a maze', async () => {
  const [games, moves] = [app.get(MazeGamesService), app.get(MovesService)];
  const { id } = (await games.create(asAda(), { seed: 7, startScreen: 3 })).data;
  const played = await moves.play(id, asAda(), { moves: ['pass', 'pass'] });
  expect(played.data.game.moveCount).toBe(2);

  const fork = (await forkOf({ kind: MAZE, id }, { at: 1 })).data;
  expect(fork).toMatchObject({ moveCount: 1, origin: { kind: 'fork', gameId: id } });
  expect(fork.ghosts).toEqual((await games.get(id, asAda(), 1)).data.ghosts);
  expect(await games.get(id, asAda())).toEqual({
    data: played.data.game,
    facts: { versionTag: played.facts.versionTag },
  });
});

it('creates, plays, forks and reads a galaxy', async () => {
  const [galaxies, orders] = [app.get(GalaxiesService), app.get(OrdersService)];
  const { id } = (await galaxies.create(asAda(), { seed: 7, clock: { mode: 'lockstep' } })).data;
  const turn = { orders: [{ type: 'build', planetId: 'p1', item: 'mine' }], advance: 30 };
  const { galaxy, reports } = (await orders.orders(id, asAda(), turn)).data;
  expect(reports.items.map(({ type }) => type)).toContain('build.completed');

  const fork = (await forkOf({ kind: GALAXY, id })).data;
  expect(fork).toMatchObject({ cycle: 30, planets: galaxy.planets });
  expect((await galaxies.get(id, asAda(), {})).data).toEqual(galaxy);
});

it('takes idempotency keys and expected versions as data, and refuses with a code', async () => {
  const [games, moves] = [app.get(MazeGamesService), app.get(MovesService)];
  const { data, facts } = await games.create(asAda(), {});
  const pass = (fields) => moves.play(data.id, asAda(fields), { move: 'pass' });
  const idempotency = { key: 'first', fingerprint: 'pass' };

  expect((await pass({ idempotency })).facts.isReplay).toBe(false);
  expect(await pass({ idempotency })).toMatchObject({
    data: { game: { moveCount: 1 } },
    facts: { isReplay: true },
  });
  await expect(pass({ expectedVersion: [facts.versionTag] })).rejects.toMatchObject({
    code: 'stale-version',
  });
});

it('creates a war between two computers, and tells of its end before that is saved', async () => {
  const ref = { kind: GALAXY, id: (await app.get(GalaxiesService).create(asAda(), {})).data.id };
  const { world, setup } = await app.get(GameStore).read(ref, asAda(), ({ record }) => record);
  const ends = new Map();
  app.get(GameEndListeners).add(({ record, state, change }) => {
    change.execute(async () => ends.set(record.id, state.cycle));
  });

  const plan = {
    rulesVersion: 1,
    world: { ...world, maxCycles: 4 },
    setup,
    origin: { kind: 'new' },
    seats: newSeats(GALAXY.sides, undefined, { level: 'hard' }),
    players: {},
    clockState: { mode: 'realtime', secondsPerCycle: 0.01, paused: false },
  };
  const id = await app.get(GameCreator).createForOthers(GALAXY, plan, new RequestContext());
  await eventually(() => expect(ends.get(id)).toBe(4));
});

it('serves the deadline of a maze too', async () => {
  const games = app.get(MazeGamesService);
  app.get(Clocks).register(MAZE, {
    update() {},
    onDue(draft) {
      draft.match.resign('player');
      draft.head.dueAt = null;
    },
  });
  const { id } = (await games.create(asAda(), {})).data;
  await app.get(GameStore).systemUpdate({ kind: MAZE, id }, (draft) => {
    draft.head.dueAt = draft.now + 10;
  });
  await eventually(async () => expect((await games.get(id, asAda())).data.status).toBe('lost'));
});

describe.each([
  ['maze', MAZE, MazeGamesService, { status: 'lost' }],
  ['galaxy', GALAXY, GalaxiesService, { status: 'finished', winner: 'draw' }],
])('a %s', (_, kind, Service, result) => {
  const create = async () => ({ kind, id: (await app.get(Service).create(asAda(), {})).data.id });
  const save = async (ref) => Buffer.from(await text(await app.get(Exporter).export(ref, asAda())));

  it.each(['timeout', 'max-moves', 'stopped'])(
    'ends for the reason %s, which an import keeps and a fork leaves out',
    async (reason) => {
      const ref = await create();
      await app.get(GameStore).systemUpdate(ref, ({ match }) => match.end({ reason }));
      const file = await save(ref);
      expect(JSON.parse(file).journal.at(-1)).toMatchObject({ type: 'end', reason });
      const imported = await app.get(Importer).import(kind, asAda(), file);
      expect(imported.data).toMatchObject({ ...result, endReason: reason });
      const fork = await forkOf(ref);
      expect(fork.data).toMatchObject({ status: 'playing', endReason: null });
    },
  );
});
