import { against } from './war.js';

const colony = (redLoyalty, more = {}) => ({
  size: 15,
  redLoyalty,
  deposits: 8,
  buildings: { mine: 8, ...more },
});
const passed = (war, id) => war.events('planet-passed').filter(({ planetId }) => planetId === id);

describe('the master computer', () => {
  it('wins a neutral planet by aid, and mines it', () => {
    const war = against('master', { d: { size: 5, deposits: 4 } });
    war.run(200);
    expect(war.planet('d')).toMatchObject({ owner: 'blue', mines: 4 });
  });

  it('turns a colony that is barely loyal', () => {
    const war = against('master', { c: colony(76) });
    war.run(10);
    expect(war.planet('c').status).toBe('neutral');
  });

  it('leaves a colony alone where its aid would count for half of the enemy’s', () => {
    const war = against('master', { a: colony(76) });
    war.run(10);
    expect(war.orders('aid').map(({ planetId }) => planetId)).not.toContain('a');
  });

  it('keeps a colony against all the aid that a capital can send from afar', () => {
    const war = against('master', { redHome: { buildings: { mine: 12, defence: 1 } } });
    for (let cycle = 0; cycle < 300; cycle++) {
      const target = ['c', 'd'].find((id) => war.planet(id).owner === 'blue');
      for (const planetId of ['c', 'd']) war.red({ type: 'aid', planetId, materials: 0 });
      if (target) war.red({ type: 'aid', planetId: target, materials: 900 });
      war.run(1);
    }
    expect(war.events('planet-passed').filter(({ to }) => to.controller !== 'blue')).toEqual([]);
    expect(war.galaxy.materials('blue').output).toBeGreaterThan(1200);
  });

  it('grows elsewhere when a contest for a neutral planet would take all of its aid', () => {
    const war = against('master', {
      b: { size: 20, deposits: 20, redLoyalty: 74 },
      a: { size: 20, deposits: 1, redLoyalty: 0 },
    });
    war.red({ type: 'aid', planetId: 'b', materials: 700 });
    war.run(4);
    expect(war.planet('b').aidFrom('blue')).toBe(0);
    expect(war.galaxy.materials('blue').usedBy.aid).toBeGreaterThan(500);
  });

  it('takes a capital whose owner sends it a trickle of aid between two plans', () => {
    const rich = { size: 20, deposits: 20, redLoyalty: 0, buildings: { mine: 20 } };
    const war = against('master', { redHome: { redLoyalty: 30 }, a: rich, b: rich });
    for (let cycle = 0; cycle < 20 && !war.galaxy.outcome; cycle++) {
      war.red({ type: 'aid', planetId: 'redHome', materials: cycle % 2 === 1 ? 200 : 0 });
      war.run(1);
    }
    expect(war.galaxy.outcome).toEqual({ winner: 'blue', reason: 'capital-defected' });
  });

  it('never gives up the last factory of its capital', () => {
    const war = against('master');
    war.run(300);
    expect(war.orders('demolish').filter(({ planetId }) => planetId === 'blueHome')).toHaveLength(
      1,
    );
    expect(war.planet('blueHome').factories).toBe(1);
  });

  it('gathers its idle ships on its planet nearest to the enemy’s capital', () => {
    const war = against('master', { b: colony(0), blueHome: { blue: { raider: 2 } } });
    war.run(1);
    expect(war.orders('dispatch')).toMatchObject([{ planetId: 'b' }]);
  });

  it('scraps idle ships to match aid against its colony', () => {
    const war = against('master', {
      c: colony(100, { mine: 1 }),
      d: { ...colony(24, { mine: 1 }), deposits: 1 },
      blueHome: { blue: { raider: 5 } },
      redHome: { red: { raider: 1 } },
    });
    war.red({ type: 'aid', planetId: 'd', materials: 600 });
    war.run(20);
    expect(war.orders('scrap')).not.toEqual([]);
    expect(passed(war, 'd')).toEqual([]);
  });

  it('raids a rich colony, with a factory that it builds for the purpose', () => {
    const war = against('master', {
      c: colony(90),
      blueHome: { buildings: { mine: 12, defence: 1 } },
    });
    for (let cycle = 0; cycle < 150; cycle++) {
      war.red({
        type: 'aid',
        planetId: 'c',
        materials: war.planet('c').owner === 'red' ? 1000 : 0,
      });
      war.run(1);
    }
    expect(passed(war, 'c')[0]).toMatchObject({ cause: 'conquest', to: { controller: 'blue' } });
  });

  it('builds a guard that is ready when a raider arrives', () => {
    const war = against('master', {
      redHome: { red: { lancer: 1 } },
      d: colony(0, { factory: 2 }),
    });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'd' });
    war.run(60);
    expect(war.events('battle-ended')[0]).toMatchObject({ planetId: 'd', result: 'blue' });
    expect(passed(war, 'd')).toEqual([]);
  });

  it('keeps an attack on course while a guard is only pointed at its target', () => {
    const war = against('master', {
      a: colony(100),
      redHome: { x: 60, red: { lancer: 2 } },
      blueHome: { blue: { lancer: 1 } },
    });
    war.run(2);
    expect(war.orders('dispatch')).toMatchObject([{ planetId: 'a' }]);
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'a' });
    war.run(1);
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'redHome' });
    war.run(2);
    expect(war.orders('dispatch')).toMatchObject([{ planetId: 'a' }]);
  });

  it('turns an attack back before it meets a guard that would beat it', () => {
    const war = against('master', {
      a: colony(100),
      redHome: { red: { lancer: 2 } },
      blueHome: { blue: { lancer: 1 } },
    });
    war.run(2);
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'a' });
    war.run(40);
    expect(war.orders('dispatch')[0]).toMatchObject({ planetId: 'a' });
    expect(war.events('battle-started')).toEqual([]);
  });

  it('saves a colony with ships from two planets, when neither has enough', () => {
    const war = against('master', {
      redHome: { red: { lancer: 3 } },
      c: { ...colony(0), blue: { lancer: 2 } },
      d: colony(0),
      blueHome: { blue: { lancer: 2 } },
    });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'd' });
    war.run(1);
    expect(war.orders('dispatch')).toMatchObject([{ planetId: 'd' }, { planetId: 'd' }]);
    war.run(60);
    expect(passed(war, 'd')).toEqual([]);
  });

  it('frees a colony from an occupier while it is still loyal', () => {
    const war = against('master', { d: { ...colony(0), red: { lancer: 1 } } });
    war.run(70);
    expect(passed(war, 'd').map(({ cause }) => cause)).toEqual(['conquest', 'liberation']);
  });

  it('scraps ships that have no job', () => {
    const war = against('master', { blueHome: { blue: { raider: 3 } } });
    war.run(1);
    expect(war.galaxy.materials('blue').usedBy.ships).toBe(0);
  });

  it('arms its capital against a fleet that is bound for a planet beside it', () => {
    const war = against('master', { redHome: { red: { marauder: 3 } } });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'c' });
    war.run(1);
    expect(war.orders('build')).toMatchObject([{ planetId: 'blueHome', item: 'defence' }]);
  });

  it('beats off a fleet that would take its capital', () => {
    const war = against('master', { redHome: { red: { marauder: 3 } } });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'blueHome' });
    war.run(80);
    expect(war.events('battle-ended')).toContainEqual(
      expect.objectContaining({ planetId: 'blueHome', result: 'blue' }),
    );
  });
});
