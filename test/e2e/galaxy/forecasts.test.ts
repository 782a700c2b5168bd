import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena, SKIRMISH } from './arena.js';
import { aid, build, dispatch } from './orders.js';
import { duel, newsOf, planetOf, start, verdictOf, warOf } from './seat.js';

const server = useServer();
let ada, bob;
beforeAll(async () => ([ada, bob] = [await register(server), await register(server)]));

describe('a dry run', () => {
  const map = arena(SKIRMISH);
  const orders = [
    build('home', 'mine'),
    aid('near', 100),
    dispatch('f1', 'far', { conquer: true }),
  ];

  it.each([
    { advance: 300 },
    { untilCycle: 40 },
    { advance: 300, stopOnReport: ['fleet.arrived'] },
    { advance: 10, after: 0 },
  ])('is what then happens in lock-step, with %j', async (turn) => {
    const { red, blue, run } = await duel(ada, bob, { map });
    await blue.give([aid('colony', 50), dispatch('f3', 'near')]);
    await run(2);
    const forecast = await red.give(orders, { ...turn, dryRun: true });
    await blue.advance({ cycles: 1000 });
    const real = await red.give(orders, turn);

    const timeless = ({ reports }) => reports.items.map(({ time, ...report }) => report);
    expect(real.reports.items).not.toEqual([]);
    expect(timeless(forecast)).toEqual(timeless(real));
    expect(forecast.results).toEqual(real.results);
    expect(warOf(forecast.galaxy)).toEqual(warOf(real.galaxy));
  });

  it('is what then happens in real time', async () => {
    const clock = { mode: 'realtime', secondsPerCycle: 0.05, paused: true };
    const { red } = await duel(ada, bob, { map, clock, maxCycles: 8 });
    const forecast = await red.give(orders, { advance: 1000, dryRun: true });
    await red.give(orders);
    await red.post('/resume');
    await red.read('/reports?type=game.ended&waitSeconds=30');

    expect(warOf(forecast.galaxy)).toEqual(warOf(await red.read()));
    expect(newsOf(forecast.reports.items)).toEqual(newsOf(await red.feed()));
  });

  it('has the computer give no orders', async () => {
    const red = await start(ada, { map: arena(), opponent: { kind: 'computer', level: 'hard' } });
    const { galaxy } = await red.give([], { advance: 1000, dryRun: true });
    expect(warOf(galaxy)).toEqual({ ...warOf(red.opening), cycle: 1000 });
  });

  it('saves nothing, tells the other nothing, and spends no Idempotency-Key', async () => {
    const { red, blue } = await duel(ada, bob, { map });
    const before = await red.read();
    const turn = { orders: [...orders, aid('keep', 1)], advance: 600 };
    const send = (body) => red.request('POST', '/orders', body).set('Idempotency-Key', 'dry');
    await send({ ...turn, dryRun: true }).expect(200);

    expect(await red.read()).toEqual(before);
    expect([await red.feed(), await blue.feed()]).toEqual([[], []]);
    expect((await red.read('/export')).journal).toEqual([]);
    await send(turn).expect(200);
  });

  it('is refused as the real orders would be', async () => {
    const red = await start(ada, { map });
    const verdict = (turn) => verdictOf(red.request('POST', '/orders', { ...turn, dryRun: true }));
    expect(await verdict({ orders: [build('keep', 'mine')] })).toBe('409 planet-not-owned');
    expect(await verdict({ orders, ifCycle: 1 })).toBe('409 wrong-cycle');
    expect(await verdict({ orders, untilCycle: 1001 })).toBe('400 invalid-request');
  });
});

describe('a simulated battle', () => {
  const simulate = (battle) => ada.post('/v1/battles/simulate', battle);

  it.each([
    ['attacker', 40],
    ['defender', 2],
  ])('that the %s wins goes as the real one does', async (winner, corvette) => {
    const attacker = { ships: { corvette } };
    const defender = { ships: { corvette: 2 }, defences: 1, planetSize: 10 };
    const fleets = [
      { faction: 'red', ships: attacker.ships },
      { faction: 'blue', ships: defender.ships },
    ];
    const front = { size: 10, redLoyalty: 0, buildings: { defence: 1 }, fleets };
    const { body: forecast } = await simulate({ attacker, defender }).expect(200);

    const { red, blue } = await duel(ada, bob, { map: arena({ front }) });
    await blue.advance({ cycles: 1000 });
    const { galaxy, reports } = await red.give([], {
      advance: 1000,
      stopOnReport: ['battle.ended'],
    });
    const survivors = (faction) =>
      galaxy.fleets.filter((fleet) => fleet.planetId === 'front' && fleet.faction === faction)[0];

    expect(forecast).toMatchObject({ winner, rounds: galaxy.cycle });
    expect(reports.items.find(({ type }) => type === 'battle.ended').data).toMatchObject({
      outcome: winner === 'attacker' ? 'won' : 'lost',
      rounds: forecast.rounds,
    });
    expect(forecast.attacker.endurance).toBe(survivors('red')?.endurance ?? 0);
    expect(forecast.attacker.ships.corvette).toBe(survivors('red')?.ships.length);
    expect(forecast.defender.ships.corvette).toBe(survivors('blue')?.ships.length);
    expect(forecast.defender.defences).toBe(planetOf(galaxy, 'front').buildings.defence);
  });

  it('takes an empty side, and 5,000 ships', async () => {
    const sides = (corvette, defender) => ({ attacker: { ships: { corvette } }, defender });
    expect((await simulate(sides(1, {}))).body.winner).toBe('attacker');
    expect((await simulate(sides(0, { planetSize: 3 }))).body.winner).toBe('defender');
    await simulate(sides(0, {})).expect(200);
    await simulate(sides(2500, { ships: { corvette: 2500 } })).expect(200);
  });

  it.each([
    ['/attacker/ships', { corvette: 2500 }, { ships: { corvette: 2501 } }],
    ['/attacker/ships/raft', { raft: 1 }, {}],
    ['/attacker/ships', { corvette: -1 }, {}],
    ['/defender/ships/mine', { corvette: 1 }, { ships: { mine: 1 } }],
    ['/defender/planetSize', { corvette: 1 }, { planetSize: 21 }],
    ['/defender', { corvette: 1 }, undefined],
  ])('is refused with a pointer to %s (%#)', async (pointer, ships, defender) => {
    const { body } = await simulate({ attacker: { ships }, defender }).expect(400);
    expect(body.errors).toMatchObject([{ pointer }]);
  });
});
