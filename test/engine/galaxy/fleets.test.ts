import { scenario } from './scenario.js';

const shipyard = (more = {}) => ({ buildings: { mine: 12, factory: 2 }, ...more });

describe('fleets', () => {
  it('G25: the first ship forms a fleet, and later ones join it', () => {
    const { red, run, fleet, fleetIds } = scenario({ redHome: shipyard() });
    red.build('redHome', 'dart');
    red.queue('redHome', 'picket');
    run(13);
    expect(fleetIds()).toEqual(['f1']);
    expect(fleet('f1').ships.map((ship) => ship.type)).toEqual(['dart', 'picket']);
  });

  it('G28: a new ship joins the fleet that has been there longest; arrivals rank by dispatch', () => {
    const { red, run, planet, shipIds } = scenario({
      redHome: shipyard(),
      a: { red: [{ dart: 1 }, { dart: 1 }] },
    });
    red.dispatch('f2', 'redHome');
    red.dispatch('f1', 'redHome');
    red.build('redHome', 'dart');
    run(5);
    expect(planet('redHome').fleetIds).toEqual(['f2', 'f1']);
    expect(shipIds('f2')).toEqual(['sh2', 'sh3']);
  });

  it('G26, G28: ships move at once to the end of another fleet, or into a new one', () => {
    const { red, shipIds, fleetIds } = scenario({ a: { red: [{ dart: 3 }, { picket: 1 }] } });
    expect(red.transfer('f1', ['sh3', 'sh1', 'sh3'], 'f2')).toBe('f2');
    expect(shipIds('f2')).toEqual(['sh4', 'sh3', 'sh1']);
    expect(red.transfer('f1', ['sh2'])).toBe('f3');
    expect(fleetIds()).toEqual(['f2', 'f3']);
  });

  it('a transfer within a fleet moves ships to its rear', () => {
    const { red, fleet, shipIds } = scenario({ a: { red: { dart: 3 } } });
    red.transfer('f1', ['sh1'], 'f1');
    expect(shipIds('f1')).toEqual(['sh2', 'sh3', 'sh1']);
    expect(fleet('f1')).toMatchObject({ materials: 150, attack: 21, defence: 9, endurance: 150 });
  });

  it('G26: only one’s own fleets at one planet exchange ships', () => {
    const { red, refuses } = scenario({
      a: { red: [{ dart: 2 }, { dart: 1 }] },
      b: { red: { dart: 1 } },
      d: { blue: { dart: 1 } },
    });
    refuses('fleets-apart', () => red.transfer('f1', ['sh1'], 'f3'));
    refuses('fleet-not-yours', () => red.transfer('f1', ['sh1'], 'f4'));
    refuses('fleet-not-yours', () => red.transfer('f4', ['sh5']));
    refuses('fleet-not-found', () => red.transfer('f1', ['sh1'], ''));
    refuses('ship-not-found', () => red.transfer('f1', ['sh1', 'sh3']));
    refuses('invalid-order', () => red.transfer('f1', []));
    red.dispatch('f1', 'b');
    red.dispatch('f2', 'b');
    refuses('fleets-apart', () => red.transfer('f1', ['sh1'], 'f2'));
    refuses('fleet-in-transit', () => red.transfer('f1', ['sh1']));
    refuses('fleet-in-transit', () => red.dispatch('f1', 'c', { shipIds: ['sh1'] }));
    refuses('fleet-in-transit', () => red.conquer('f1'));
  });

  it('G28: a fleet that is scrapped to its last ship ceases to exist, on a journey too', () => {
    const { red, run, fleetIds, planet } = scenario({ a: { red: { dart: 2 } } });
    red.scrap('f1', ['sh1']);
    red.dispatch('f1', 'b');
    red.scrap('f1', ['sh2']);
    run(10);
    expect([fleetIds(), planet('b').fleetIds, red.materials().used]).toEqual([[], [], 0]);
  });

  it('G28: are not rearranged or scrapped in a battle, but can leave it', () => {
    const { red, run, planet, refuses, endurances } = scenario({
      a: { red: { corvette: 2 }, blue: { corvette: 2 } },
    });
    run();
    refuses('planet-in-battle', () => red.transfer('f1', ['sh1']));
    refuses('planet-in-battle', () => red.scrap('f1', ['sh1']));
    refuses('planet-in-battle', () => red.dispatch('f1', 'b', { shipIds: ['sh1'] }));
    red.dispatch('f1', 'b');
    expect(planet('a').inBattle).toBe(false);
    run();
    expect(endurances('f1')).toEqual([180, 200]);
    expect(red.told('battle.ended')).toMatchObject([{ outcome: 'broken-off', rounds: 1 }]);
  });

  it('an attack on a neutral planet is a battle from its first round', () => {
    const { red, run, refuses } = scenario({ a: { red: { corvette: 2 } } });
    red.conquer('f1');
    red.transfer('f1', ['sh1']);
    run();
    refuses('planet-in-battle', () => red.scrap('f1', ['sh2']));
  });

  it('moves 5,000 ships in one order', () => {
    const { red, shipIds, fleet } = scenario({ a: { red: { dart: 5000 } } });
    const reversed = shipIds('f1').reverse();
    expect(shipIds(red.transfer('f1', reversed))).toEqual(reversed);
    red.scrap('f2', reversed.slice(1));
    expect(fleet('f2').materials).toBe(50);
  });
});

describe('journeys', () => {
  it.each([
    [{ x: 160, y: 80 }, { dart: 1 }, 5],
    [{ x: 160, y: 81 }, { dart: 1 }, 6],
    [{ x: 160, y: 80 }, { dart: 1, titan: 1 }, 20],
    [{ x: 100, y: 0 }, { dart: 1 }, 1],
  ])('G28: to %j with %j takes %i cycles', (b, red, cycles) => {
    const game = scenario({ a: { red }, b });
    game.red.dispatch('f1', 'b');
    expect(game.fleet('f1').journey).toEqual({
      from: { x: 100, y: 0 },
      toPlanetId: 'b',
      departedAt: 0,
      arrivesAt: cycles,
    });
    game.run(cycles - 1);
    expect(game.fleet('f1').planetId).toBeNull();
    game.run();
    expect(game.fleet('f1')).toMatchObject({ planetId: 'b', journey: null, ...b });
  });

  it('G27: a fleet is stationed at its own planet and at a neutral one', () => {
    const { red, run, planet } = scenario({ a: { red: [{ dart: 1 }, { dart: 1 }] } });
    red.dispatch('f1', 'redHome');
    red.dispatch('f2', 'b');
    run(20);
    expect(planet('b')).toMatchObject({ status: 'neutral', fleetIds: ['f2'] });
    expect(red.told('fleet.arrived')).toHaveLength(2);
    expect(red.told('battle.started')).toEqual([]);
  });

  it('G28: fleets do not meet in space', () => {
    const { red, blue, run, endurances } = scenario({
      a: { red: { dart: 1 } },
      b: { blue: { dart: 1 } },
    });
    red.dispatch('f1', 'b');
    blue.dispatch('f2', 'a');
    run(6);
    expect([endurances('f1'), endurances('f2')]).toEqual([[50], [50]]);
  });

  it('G28: a fleet is redirected from where it is, its offset truncated toward zero', () => {
    const { red, run, fleet } = scenario({ a: { red: { dart: 1 } }, b: { x: 60, y: 40 } });
    red.dispatch('f1', 'b');
    run(2);
    expect(fleet('f1')).toMatchObject({ x: 74, y: 26 });
    red.dispatch('f1', 'a');
    expect(fleet('f1').journey).toEqual({
      from: { x: 74, y: 26 },
      toPlanetId: 'a',
      departedAt: 2,
      arrivesAt: 4,
    });
  });

  it('sending a fleet where it is bound changes only its order to conquer', () => {
    const { red, run, fleet } = scenario({ a: { red: { dart: 1 } } });
    red.dispatch('f1', 'b');
    const { journey } = fleet('f1');
    run(2);
    red.dispatch('f1', 'b', { conquer: true });
    expect(fleet('f1')).toMatchObject({ journey, conquering: true });
  });

  it('sends some of the ships as a new fleet', () => {
    const { red, fleet, shipIds } = scenario({ a: { red: { dart: 1, titan: 1 } } });
    expect(red.dispatch('f1', 'b', { shipIds: ['sh1'] })).toBe('f2');
    expect([shipIds('f1'), fleet('f1').planetId]).toEqual([['sh2'], 'a']);
    expect(fleet('f2').journey.arrivesAt).toBe(5);
  });

  it('G28: a dispatch may carry the order to conquer, which starts in the cycle of arrival', () => {
    const { red, run, planet, fleet } = scenario({ a: { red: { titan: 1 } } });
    red.dispatch('f1', 'b', { conquer: true });
    run(20);
    expect([planet('b').status, fleet('f1').conquering]).toEqual(['rebellion', false]);
  });

  it('a new dispatch drops the order to conquer', () => {
    const { red, run, planet } = scenario({ a: { red: { titan: 1 } } });
    red.conquer('f1');
    red.dispatch('f1', 'b');
    run(21);
    expect([planet('a').status, planet('b').status]).toEqual(['neutral', 'neutral']);
  });

  it('refuses a journey to where the fleet is, and conquest of a planet that is not neutral', () => {
    const { red, refuses } = scenario({
      redHome: { red: { dart: 1 } },
      blueHome: { red: { dart: 1 } },
    });
    refuses('already-there', () => red.dispatch('f1', 'redHome', { shipIds: ['sh1'] }));
    refuses('planet-not-found', () => red.dispatch('f1', 'nowhere', { shipIds: ['sh1'] }));
    refuses('planet-not-neutral', () => red.conquer('f1'));
    refuses('planet-not-neutral', () => red.conquer('f2'));
  });
});
