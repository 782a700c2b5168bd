import { deepStrictEqual as same } from 'node:assert';
import { SeatView } from '../../../src/contest/seat-view.js';
import { GALAXY } from '../../../src/engine/galaxy/definition.js';
import { FACTIONS, observe, viewGalaxy } from '../../../src/engine/galaxy/index.js';
import { Galaxy } from '../../../src/engine/galaxy/library.js';
import { createGalaxy, galaxyFromView } from '../../../src/engine/index.js';
import { Match } from '../../../src/engine/match.js';
import { planMatch } from '../../../src/engine/new-match.js';
import { Random } from '../../../src/engine/random.js';
import { runToEnd } from '../../../src/engine/steps.js';
import { randomOrder } from './random-war.js';
import { refusalOf } from './scenario.js';

const CYCLES = 500;
const CYCLES_PER_COPY = 25;

/** Close planets with fleets and mines from the start, so that battles and shortages come soon. */
function crowdedMap(random) {
  const fleet = (faction) => ({ faction, ships: { dart: random.between(1, 3), corvette: 1 } });
  const system = (faction, s) => ({
    id: `s${s}`,
    x: 200 * s,
    y: 0,
    planets: [0, 1, 2, 3].map((p) => ({
      id: `p${s}${p}`,
      x: 200 * s + random.below(40),
      y: 30 * p,
      ...(p === 0
        ? { size: 20, capitalOf: faction, buildings: { mine: 14, factory: 4, defence: 2 } }
        : { size: 6, redLoyalty: p === 3 ? 50 : [80, 20][s], buildings: { mine: 5, factory: 1 } }),
      deposits: p === 0 ? 14 : 5,
      fleets: p === 0 ? [fleet(faction), fleet(faction), fleet(faction)] : [],
    })),
  });
  return { systems: FACTIONS.map(system) };
}

function newWar(seed, rulesVersion, visibility) {
  const map = crowdedMap(new Random(seed));
  const settings = { seed, map, visibility, maxCycles: CYCLES, opponent: { kind: 'player' } };
  const start = { rulesVersion, ...runToEnd(GALAXY.create(settings)) };
  return Match.begin(GALAXY, planMatch(GALAXY, start));
}

const botView = (match, side) =>
  JSON.parse(new SeatView(match, side, { id: 'a' }, () => 'bot').takeTurn(1, null).game);

const playOf = ({ seed, setup, ...play }) => play;

function outcomeOf(war, faction, order) {
  let results;
  return refusalOf(() => (results = war.give(faction, [order])))?.message ?? results;
}

/** Gives the same random orders in each war, and expects the same results. */
function giveOrders(match, wars, random) {
  for (const faction of FACTIONS) {
    const order = randomOrder(observe(match.state, faction), faction, random);
    const [real, ...others] = wars.map((war) => outcomeOf(war, faction, order));
    for (const other of others) same(other, real);
  }
}

/** The names of the things that are under way in a view. */
function casesIn({ bookkeeping, planets, factions }) {
  const { aidOrder, arrivedFirst, battles, dispatchOrder } = bookkeeping;
  const cases = {
    aid: aidOrder.red.length > 1,
    battle: battles.length > 0,
    meeting: arrivedFirst.red.length + arrivedFirst.blue.length > 0,
    journeys: dispatchOrder.length > 1,
    project: planets.some(({ project }) => project?.progress > 0),
    queue: planets.some(({ queue }) => queue.length > 0),
    rebellion: planets.some(({ status }) => status === 'rebellion'),
    shortage: factions.red.shortage || factions.blue.shortage,
  };
  return Object.keys(cases).filter((name) => cases[name]);
}

it.each([
  [1, 'open'],
  [2, 'open'],
  [2, 'sealed'],
])('plays on as the real war does, by rules %i when %s', (rulesVersion, visibility) => {
  const met = new Set();
  for (let seed = 1; seed <= 4; seed++) {
    const match = newWar(seed, rulesVersion, visibility);
    const [real, random] = [new Galaxy(match), new Random(seed, 'orders')];
    let copy, side;
    while (!match.result) {
      if (match.at % CYCLES_PER_COPY === 0 || random.chance(5)) {
        if (copy) same(playOf(copy.view()), playOf(real.view(side)));
        side = random.pick(FACTIONS);
        const view = random.chance(50) ? real.view(side) : botView(match, side);
        for (const name of casesIn(view)) met.add(name);
        copy = galaxyFromView(view);
        same(playOf(copy.view()), playOf(real.view(side)));
      }
      giveOrders(match, [real, copy], random);
      const [reports, realReports] = [copy.advance(), real.advance()];
      // With sealed orders, a view does not say what the enemy has been told.
      for (const told of visibility === 'open' ? FACTIONS : [side])
        same(reports[told], realReports[told]);
    }
    same(playOf(copy.view()), playOf(real.view(side)));
  }
  expect(met.size).toBe(8);
});

it.each(['sealed', 'fog'])(
  'goes on as its side forecasts, with its own %s orders',
  (visibility) => {
    const match = newWar(5, 2, visibility);
    const [real, random] = [new Galaxy(match), new Random(5, 'orders')];
    while (!match.result) {
      giveOrders(match, [real], random);
      if (match.at % 10 === 9) {
        const copy = galaxyFromView(botView(match, 'blue'));
        same(playOf(copy.view()), playOf(real.view('blue')));
        const forecast = observe(match.state, 'blue').clone();
        for (let i = 0; i < 20 && !forecast.outcome; i++) forecast.runCycle();
        copy.advance(20);
        const { factions, systems, planets, fleets } = copy.view();
        same({ factions, systems, planets, fleets }, viewGalaxy(forecast));
      }
      real.advance();
    }
    expect(match.at).toBeGreaterThan(100);
  },
);

describe('a view', () => {
  const view = new Galaxy(newWar(1, 2, 'fog')).view();
  const [[planet, ...planets], [fleet]] = [view.planets, view.fleets];
  const withPlanet = (fields) => ({ ...view, planets: [{ ...planet, ...fields }, ...planets] });
  const withFleet = (fields) => ({ ...view, fleets: [{ ...fleet, ...fields }] });
  const journey = { from: { x: 0, y: 0 }, toPlanetId: 'p01', departedAt: 0, arrivesAt: 0 };

  it('may be given a fleet that the caller guesses at', () => {
    const guess = { ...fleet, id: 'guess', faction: 'blue', planetId: 'p13' };
    const war = galaxyFromView({ ...view, fleets: [...view.fleets, guess] });
    war.give('blue', [{ type: 'dispatch', fleetId: 'guess', planetId: 'p00' }]);
    expect(war.advance(30).red.map(({ type }) => type)).toContain('battle.started');
  });

  it('of a war against the computer gives a war without it, which cannot be saved', () => {
    const war = galaxyFromView(createGalaxy({ seed: 1 }).view());
    war.advance(100);
    expect(war.view().fleets).toEqual([]);
    expect(() => war.save()).toThrow('has no history to save');
  });

  it.each([
    [null, 'expected a JSON object'],
    [{ game: view }, 'you is missing'],
    [{ ...view, status: 'finished' }, 'this game has ended'],
    [{ ...view, rulesVersion: 99 }, 'rulesVersion must be'],
    [{ ...view, bookkeeping: undefined }, 'bookkeeping is missing'],
    [{ ...view, planets: [null] }, 'planets must be a list'],
    [{ ...view, fleets: [fleet, fleet] }, "fleets.1.id is also another fleet's"],
    [withPlanet({ capitalOf: null }), 'must hold a capital for red'],
    [withPlanet({ systemId: 'none' }), 'planets.0.systemId must name a system'],
    [withPlanet({ controller: null }), 'planets.0.controller must be'],
    [withPlanet({ queue: [{ id: 'b1', item: 'castle' }] }), 'planets.0.queue.0.item must be'],
    [withPlanet({ queue: [{ id: 'one', item: 'mine' }] }), 'must have ids such as b12'],
    [withFleet({ planetId: 'none' }), 'fleets.0.planetId must name a planet'],
    [withFleet({ ships: [] }), 'must hold at least one ship'],
    [withFleet({ planetId: null, journey }), 'fleets.0.journey must have begun'],
  ])('is refused if it is bad (%#)', (bad, message) => {
    expect(refusalOf(() => galaxyFromView(bad)).message).toContain(message);
  });
});
