import { scenario } from './scenario.js';

describe('reports', () => {
  it('G38: tell the builder of what is started and finished', () => {
    const { red, blue, run } = scenario({ redHome: { buildings: { mine: 10, factory: 1 } } });
    red.build('redHome', 'mine');
    red.queue('redHome', 'dart');
    run(30);
    expect(red.texts('build.started')).toEqual(['redHome has started to build a dart.']);
    expect(red.texts('build.completed')).toEqual([
      'redHome has built a mine.',
      'redHome has built a dart for fleet f1 and is idle.',
    ]);
    expect(red.told('build.completed')[1]).toEqual({
      planetId: 'redHome',
      buildId: 'b2',
      item: 'dart',
      fleetId: 'f1',
      idle: true,
    });
    expect(blue.told('build.completed')).toEqual([]);
  });

  it('G38: tell each side of a battle from its own point of view, once', () => {
    const { red, blue, run } = scenario({
      a: { red: { titan: 2 } },
      b: { name: 'Brine', redLoyalty: 0, buildings: { defence: 1 }, blue: { dart: 2 } },
    });
    red.dispatch('f1', 'b');
    run(30);
    expect(blue.texts('fleet.approaching')).toEqual([
      'An enemy fleet of 2 ships will reach Brine in cycle 20.',
    ]);
    expect(red.texts('battle.started')).toEqual(['Your ships are attacking the enemy at Brine.']);
    expect(blue.texts('battle.started')).toEqual(['The enemy is attacking you at Brine.']);
    expect(red.texts('battle.ended')).toEqual([
      'You won the battle at Brine after 3 rounds. You lost 0 ships, the enemy 2, the planet 1 defence.',
    ]);
    expect(blue.told('battle.ended')).toMatchObject([
      { outcome: 'lost', shipsLost: 2, enemyShipsLost: 0 },
    ]);
    expect(blue.told('fleet.destroyed')).toEqual([{ planetId: 'b', fleetId: 'f2' }]);
    expect(blue.told('planet.lost')).toEqual([
      { planetId: 'b', cause: 'conquest', to: 'red', buildsLost: 0 },
    ]);
  });

  it('G38: tell a faction what the enemy takes elsewhere, but not of its battles there', () => {
    const { red, blue, run } = scenario({ a: { red: { titan: 1 } } });
    red.conquer('f1');
    run(51);
    expect(blue.texts('planet.changed')).toEqual([
      'The enemy has conquered neutral a.',
      'The enemy now owns a.',
    ]);
    expect(blue.told('battle.started')).toEqual([]);
  });
});
