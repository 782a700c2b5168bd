import { buildOptions } from '../../../src/engine/galaxy/index.js';
import { scenario } from './scenario.js';

const outcomeOf = ({ galaxy }) => [galaxy.winner, galaxy.endReason];

describe('the end of a game', () => {
  it('G7, G8: a faction wins by conquering the other’s capital', () => {
    const game = scenario({ blueHome: { red: { titan: 1 } } });
    expect(outcomeOf(game)).toEqual([null, null]);
    game.run();
    expect(outcomeOf(game)).toEqual(['red', 'capital-conquered']);
    expect(game.red.texts('game.ended')).toEqual([
      'You have won the war: you conquered the enemy’s capital.',
    ]);
    expect(game.blue.texts('game.ended')).toEqual([
      'You have lost the war: your capital was conquered.',
    ]);
  });

  it('G8: a conquest is one even if the rebellion ends in the same cycle', () => {
    const game = scenario({ blueHome: { red: { titan: 1 } } }, { occupationUnits: 20_000 });
    game.run();
    expect(outcomeOf(game)).toEqual(['red', 'capital-conquered']);
  });

  it('G8: a capital is taken when its loyalty to the enemy passes 75%', () => {
    const game = scenario();
    game.blue.aid('redHome', 1000);
    game.run(15);
    expect(outcomeOf(game)).toEqual([null, null]);
    game.run();
    expect(outcomeOf(game)).toEqual(['blue', 'capital-defected']);
  });

  it('G8: both capitals in one cycle is a draw, however each was taken', () => {
    const game = scenario({ redHome: { redLoyalty: 25 }, blueHome: { red: { titan: 1 } } });
    game.blue.aid('redHome', 1);
    game.run();
    expect(outcomeOf(game)).toEqual(['draw', 'both-capitals-taken']);
  });

  it('G8: reaching maxCycles is a draw', () => {
    const game = scenario({}, { maxCycles: 3 });
    game.run(3);
    expect([game.galaxy.cycle, ...outcomeOf(game)]).toEqual([3, 'draw', 'max-cycles']);
  });

  it('G8: a capital taken in the last cycle still wins', () => {
    const game = scenario({ blueHome: { red: { titan: 1 } } }, { maxCycles: 1 });
    game.run();
    expect(game.galaxy.winner).toBe('red');
  });

  it.each(['resigned', 'timeout'])('G8: a faction that concedes loses (%s)', (reason) => {
    const game = scenario();
    game.red.concede(reason);
    expect(outcomeOf(game)).toEqual(['blue', reason]);
    expect(game.blue.told('game.ended')).toEqual([{ winner: 'blue', reason }]);
  });

  it('refuses everything afterwards', () => {
    const { galaxy, red, blue, run, refuses } = scenario();
    red.concede('resigned');
    refuses('game-over', () => run());
    refuses('game-over', () => blue.build('blueHome', 'mine'));
    refuses('game-over', () => blue.concede('resigned'));
    expect(buildOptions(galaxy, 'blueHome', 'blue')[0]).toMatchObject({
      canQueue: false,
      refusal: { code: 'game-over' },
    });
  });
});

describe('the steps of a cycle', () => {
  it('G37: construction comes after battles, so a ship that is due saves no planet', () => {
    const { red, run, fleetIds } = scenario(
      { a: { redLoyalty: 100, buildings: { factory: 1 }, blue: { titan: 1 } } },
      { factoryWork: 50 },
    );
    red.build('a', 'dart');
    run();
    expect(fleetIds()).toEqual(['f1']);
  });

  it('G37: ownership comes before construction, so a planet pays for a queue as soon as it is won', () => {
    const { red, run, planet } = scenario({
      redHome: { buildings: { mine: 1 } },
      a: { redLoyalty: 75, buildings: { mine: 3 } },
    });
    red.aid('a', 1);
    red.queue('redHome', 'defence');
    run();
    expect(planet('redHome').project.item).toBe('defence');
  });
});
