import { against, CAPITAL } from './war.js';

const colony = (redLoyalty, mine = 5) => ({ redLoyalty, deposits: mine, buildings: { mine } });
const barren = { size: 20, deposits: 1, buildings: { defence: 10 } };

describe.each(['normal', 'hard'])('the %s computer', (level) => {
  it('wins a neutral planet by aid, and mines it', () => {
    const war = against(level, { d: { size: 5, deposits: 4, buildings: { defence: 1 } } });
    war.run(400);
    const [gained] = war.events('planet-passed').filter(({ planetId }) => planetId === 'd');
    expect(gained).toMatchObject({ cause: 'loyalty', to: { controller: 'blue' } });
    expect(war.planet('d').mines).toBe(4);
  });

  it('builds ships, conquers an enemy colony and holds it', () => {
    const war = against(level, { c: colony(100) });
    war.run(200);
    expect(war.events('planet-passed')).toContainEqual(
      expect.objectContaining({ planetId: 'c', cause: 'conquest' }),
    );
    expect(war.planet('c').controller).toBe('blue');
  });

  it('counters aid to a colony', () => {
    const war = against(level, {
      d: colony(20),
      redHome: { buildings: { ...CAPITAL, defence: 2 } },
    });
    war.red({ type: 'aid', planetId: 'd', materials: 400 });
    war.run(150);
    expect(war.events('planet-passed').filter(({ planetId }) => planetId === 'd')).toEqual([]);
    expect(war.orders('aid').map(({ planetId }) => planetId)).toContain('d');
  });

  it('scraps its ships to match aid that is about to take its capital', () => {
    const war = against(level, { blueHome: { redLoyalty: 72, blue: { dart: 14 } } });
    war.red({ type: 'aid', planetId: 'blueHome', materials: 700 });
    war.run(200);
    expect(war.orders('scrap')).not.toEqual([]);
    expect(war.galaxy.winner).toBeNull();
  });

  it('builds a defence against a fleet that would take its capital', () => {
    const war = against(level, { redHome: { red: { marauder: 3 } } });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'blueHome' });
    war.run(80);
    expect(war.orders('build')).toContainEqual({
      type: 'build',
      planetId: 'blueHome',
      item: 'defence',
    });
    expect(war.events('battle-ended')).toContainEqual(
      expect.objectContaining({ planetId: 'blueHome', result: 'blue' }),
    );
  });

  it('calls a fleet home when there is no time to build', () => {
    const war = against(level, {
      c: { red: { marauder: 4 } },
      d: { ...colony(0, 10), blue: { warden: 4 } },
    });
    war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'blueHome' });
    war.run(40);
    expect(war.orders('dispatch')[0]).toMatchObject({ fleetId: 'f2', planetId: 'blueHome' });
    expect(war.galaxy.winner).toBeNull();
  });

  it('masses fleets that are too weak alone, and then strikes once', () => {
    const fortress = (blue) => ({
      size: 20,
      deposits: 20,
      redLoyalty: 0,
      buildings: { mine: 20 },
      blue,
    });
    const war = against(level, {
      a: barren,
      b: barren,
      c: fortress({ marauder: 3 }),
      d: fortress({ marauder: 3 }),
    });
    war.run(1);
    expect(war.orders('dispatch').map(({ planetId }) => planetId)).toEqual(['c']);
    war.run(70);
    expect(war.events('battle-started')).toHaveLength(1);
    expect(war.galaxy.outcome).toEqual({ winner: 'blue', reason: 'capital-conquered' });
  });

  it('takes a damaged ship home and leaves it there until it is fit', () => {
    const war = against(level, { c: { ...barren, blue: { marauder: 1 } }, d: colony(0) });
    const fleet = war.galaxy.fleet('f1');
    const [ship] = fleet.ships;
    fleet.takeHits(450);
    war.run(25);
    expect(fleet.planet?.id).toBe('d');
    expect(ship.endurance).toBeGreaterThan(150);
  });

  it('gets out of a shortage at once, giving up no more than it must', () => {
    const war = against(level, { blueHome: { blue: { dart: 30 } } });
    expect(war.galaxy.materials('blue').free).toBe(-800);
    war.run(1);
    expect(war.galaxy.shortage.blue).toBe(false);
    expect(war.galaxy.materials('blue').usedBy.ships).toBe(700);
  });

  it('clears the queue of a seat that it takes over', () => {
    const war = against(level);
    war.galaxy.give('blue', { type: 'build', planetId: 'blueHome', item: 'citadel', queue: true });
    war.run(1);
    expect(war.planet('blueHome').yard.queue).toEqual([]);
  });
});

describe('the hard computer', () => {
  it('turns a colony that is barely loyal', () => {
    const war = against('hard', { a: colony(76) });
    war.run(10);
    expect(war.planet('a').status).toBe('neutral');
  });

  it('leaves a battle that it would lose', () => {
    const war = against('hard', { c: { red: { citadel: 1 }, blue: { raider: 2 } } });
    war.run(1);
    expect(war.galaxy.fleet('f2')).toMatchObject({ endurance: 300, planet: null });
  });

  it('gives a rich colony a defence against raiders', () => {
    const d = { size: 20, deposits: 12, redLoyalty: 0, buildings: { mine: 12, factory: 2 } };
    const war = against('hard', { d, redHome: { red: { raider: 4 } } });
    war.run(70);
    expect(war.planet('d').garrison.defences).toBe(1);
  });
});

describe('the easy computer', () => {
  it('leaves a newcomer alone for 2,000 cycles, and most neutral planets too', () => {
    const war = against('easy', { a: colony(76) });
    war.run(700);
    expect(war.galaxy.planets.filter(({ status }) => status === 'neutral')).not.toEqual([]);
    war.run(1300);
    const aimedAt = [...war.orders('aid'), ...war.orders('dispatch')].map(
      ({ planetId }) => planetId,
    );
    expect(aimedAt).not.toContain('a');
    expect(aimedAt).not.toContain('redHome');
  });
});
