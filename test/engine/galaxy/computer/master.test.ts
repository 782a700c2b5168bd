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
    const war = against('master', { a: colony(76) });
    war.run(10);
    expect(war.planet('a').status).toBe('neutral');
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

  it('beats off a fleet that would take its capital', () => {
    const war = against('master', { redHome: { red: { marauder: 3 } } });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'blueHome' });
    war.run(80);
    expect(war.events('battle-ended')).toContainEqual(
      expect.objectContaining({ planetId: 'blueHome', result: 'blue' }),
    );
  });
});
