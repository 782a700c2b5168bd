import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { beatTheComputer } from './conqueror.js';
import { importSave, start } from './seat.js';

const server = useServer();
let ada, stages;
beforeAll(async () => {
  ada = await register(server);
  ({ stages } = await ada.ok('GET', '/v1/campaign'));
});

async function progressOf(client) {
  const campaign = await client.ok('GET', '/v1/campaign');
  const count = (flag) => campaign.stages.filter((stage) => stage[flag]).length;
  return { won: count('won'), unlocked: count('unlocked') };
}

const NO_PROGRESS = { won: 0, unlocked: 1 };

it('has at least eight stages, and opens with the first', () => {
  expect(stages.length).toBeGreaterThanOrEqual(8);
  expect(stages.filter(({ unlocked }) => unlocked)).toEqual([stages[0]]);
  expect(stages.slice(-2)).toMatchObject([
    { level: 'hard', systems: 8 },
    { level: 'master', won: false },
  ]);
});

it('refuses a locked stage, and names the stages to win', async () => {
  const { body } = await ada.post('/v1/galaxies', { stage: stages[3].id }).expect(409);
  expect(body.code).toBe('stage-locked');
  for (const { name } of [stages[0], stages[2]]) expect(body.detail).toContain(name);
});

it('refuses bad settings for a locked stage as bad settings', async () => {
  await ada.post('/v1/galaxies', { stage: stages[3].id, seed: 1 }).expect(400);
});

it('takes a name and a clock with a stage, and nothing else', async () => {
  const stage = stages[0].id;
  const { opening } = await start(ada, { stage, name: 'My try' });
  expect(opening).toMatchObject({
    stage,
    name: 'My try',
    setup: { opponent: { level: stages[0].level } },
  });
  for (const other of [
    { seed: 1 },
    { systems: 2 },
    { maxCycles: 9 },
    { opponent: { kind: 'player' } },
  ]) {
    const { body } = await ada.post('/v1/galaxies', { stage, ...other }).expect(400);
    expect(body.errors).toMatchObject([{ pointer: `/${Object.keys(other)[0]}` }]);
  }
});

it('does not count a stage that is lost', async () => {
  await (await start(ada, { stage: stages[0].id })).post('/resign');
  expect(await progressOf(ada)).toEqual(NO_PROGRESS);
});

it('starts each stage as it is described, once the one before is won', async () => {
  const veteran = await register(server);
  for (const { id, name, level, systems } of stages) {
    const { opening } = await start(veteran, { stage: id });
    expect(opening).toMatchObject({
      name,
      setup: { opponent: { level } },
      systems: { length: systems },
    });
    await server.database.query(
      `INSERT INTO stage_wins ("playerId", stage, "wonAt") VALUES ('${veteran.id}', '${id}', 0)`,
    );
  }
});

describe('when a person beats the computer in the first stage', () => {
  let hero, red, end;
  beforeAll(async () => {
    hero = await register(server);
    red = await start(hero, { stage: stages[0].id });
    end = await beatTheComputer(red);
  }, 180_000);

  it('opens the next, and for that player alone', async () => {
    expect(end).toMatchObject({ status: 'finished', winner: 'red' });
    expect((await red.feed()).at(-1)).toMatchObject({
      type: 'game.ended',
      data: { winner: 'red' },
    });
    expect(await progressOf(hero)).toEqual({ won: 1, unlocked: 2 });
    await start(hero, { stage: stages[1].id });
    await hero.post('/v1/galaxies', { stage: stages[2].id }).expect(409);
    expect(await progressOf(ada)).toEqual(NO_PROGRESS);
  });

  it('counts no import or fork of that win, even one that is played to the end', async () => {
    const copy = await importSave(ada, await red.read('/export'));
    expect(copy.opening.winner).toBe('red');
    const fork = await copy.fork({ at: end.cycle - 1, opponent: { kind: 'player' } });
    const unfinished = await importSave(ada, await fork.read('/export'));
    for (const seat of [fork, unfinished]) {
      await (await seat.admit(hero)).post('/resign');
      expect(await seat.read()).toMatchObject({ stage: stages[0].id, winner: 'red' });
    }
    expect(await progressOf(ada)).toEqual(NO_PROGRESS);
  });

  it('remembers the win when the galaxy is gone', async () => {
    const { opening } = await red.fork();
    await red.request('DELETE', '').expect(204);
    expect(opening.winner).toBe('red');
    expect(await progressOf(hero)).toEqual({ won: 1, unlocked: 2 });
  });
});
