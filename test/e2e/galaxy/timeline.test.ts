import { Release } from '../../compatibility/release.js';
import { faults, refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { build, scrap } from './orders.js';
import { duel, importSave, start } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

function pointOf({ cycle, factions, planets }) {
  const standing = (side) => ({
    output: factions[side].materials.output,
    planets: planets.filter((p) => p.status === 'owned' && p.controller === side).length,
    fleetMaterials: factions[side].materials.usedBy.ships,
  });
  return { cycle, red: standing('red'), blue: standing('blue') };
}

/** Reads the timeline, and expects each item to agree with the galaxy as `?at=` shows it. */
async function checkedTimeline(seat, points) {
  const { items } = await seat.read(`/timeline?points=${points}`);
  for (const item of items) expect(item).toEqual(pointOf(await seat.read(`?at=${item.cycle}`)));
  return items;
}

it('spaces its points evenly over a war, across snapshots', async () => {
  const red = await start(ada, { seed: 3, opponent: { kind: 'computer', level: 'easy' } });
  expect((await red.read('/timeline')).items).toEqual([pointOf(red.opening)]);
  await red.give([build(red.opening.factions.red.capitalId, 'dart')], { advance: 3 });
  expect((await checkedTimeline(red, 200)).map(({ cycle }) => cycle)).toEqual([0, 1, 2, 3]);

  await red.advance({ untilCycle: 600 });
  const items = await checkedTimeline(red, 7);
  expect(items.map(({ cycle }) => cycle)).toEqual([0, 100, 200, 300, 400, 500, 600]);
  expect(items[6].blue.output).toBeGreaterThan(items[0].blue.output);
  expect((await checkedTimeline(red, 2)).map(({ cycle }) => cycle)).toEqual([0, 600]);
  expect((await red.read('/timeline')).items).toHaveLength(200);
});

it('covers a war that release 1.0 saved', async () => {
  const { save } = Release.all()[0].games.find(({ url }) => url.includes('galaxies'));
  const seat = await importSave(ada, save);
  expect((await checkedTimeline(seat, 5)).at(-1).cycle).toBe(seat.opening.cycle);
});

it('tells only what you knew under fog, and everything once the war has ended', async () => {
  const { red, blue, run } = await duel(ada, bob, { map: arena(), visibility: 'fog' });
  const [{ ships }] = (await blue.read()).fleets.filter(({ faction }) => faction === 'blue');
  const blueFleets = async () =>
    (await red.read('/timeline')).items.map((item) => item.blue.fleetMaterials);
  await run(1);
  const fleetId = (await blue.read()).fleets.find(({ faction }) => faction === 'blue').id;
  await blue.give([scrap(fleetId, [ships[0].id])]);
  await run(1);
  expect(await blueFleets()).toEqual([0, 0, 0]);
  await red.post('/resign');
  expect(await blueFleets()).toEqual([200, 200, 0]);
});

it('is for the players and their spectators, and has a limit', async () => {
  const red = await start(ada);
  await bob.ok('GET', `${red.url}/timeline?watchKey=${red.opening.watchKey}`);
  await refusal(bob.request('GET', `${red.url}/timeline`), 404, 'game-not-found');
  for (const points of [1, 501, 'many']) {
    expect(await faults(red.request('GET', `/timeline?points=${points}`))).toHaveLength(1);
  }
});
