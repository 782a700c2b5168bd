import { buildOptions, Galaxy, rulesOf } from '../../../src/engine/galaxy/index.js';
import { mapWith, scenario } from './scenario.js';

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

  it('G8: equal output at maxCycles is a draw, whoever has more planets and loyalty', () => {
    const game = scenario({ a: { redLoyalty: 100 } }, { maxCycles: 3 });
    game.run(3);
    expect([game.galaxy.cycle, ...outcomeOf(game)]).toEqual([3, 'draw', 'max-cycles']);
  });

  it.each([
    ['red', 'blue', 100],
    ['blue', 'red', 0],
  ])(
    'G8: at maxCycles the greater output wins, however much of it is in use (%s)',
    (winner, loser, redLoyalty) => {
      const game = scenario(
        { a: { redLoyalty, buildings: { mine: 1, defence: 2 } } },
        { maxCycles: 3 },
      );
      game.run(2);
      expect(outcomeOf(game)).toEqual([null, null]);
      game.run();
      expect(outcomeOf(game)).toEqual([winner, 'max-cycles']);
      expect([winner, loser].flatMap((side) => game[side].texts('game.ended'))).toEqual([
        'You have won the war: the last cycle has passed, and your output is the greater.',
        'You have lost the war: the last cycle has passed, and the enemy’s output is the greater.',
      ]);
    },
  );

  it.each([
    [49, 'draw'],
    [50, 'red'],
  ])(
    'G8, G44: a mine counts once it is finished, in sight or not (cycle %i)',
    (maxCycles, winner) => {
      const game = scenario({}, { maxCycles, visibility: 'fog' });
      game.red.build('redHome', 'mine');
      game.run(maxCycles);
      expect(outcomeOf(game)).toEqual([winner, 'max-cycles']);
    },
  );

  it('G8, G24: the mines of an occupied planet count for neither faction', () => {
    const a = { redLoyalty: 100, buildings: { mine: 5 }, blue: { titan: 1 } };
    const game = scenario({ a }, { maxCycles: 1 });
    game.run();
    expect(outcomeOf(game)).toEqual(['draw', 'max-cycles']);
  });

  it.each([
    [1, 'draw'],
    [2, 'red'],
  ])(
    'G8: in version %i of the rules, red’s greater output gives the winner %s',
    (version, winner) => {
      const map = mapWith({ a: { redLoyalty: 100, buildings: { mine: 1 } } });
      const galaxy = new Galaxy({ map, rules: rulesOf(version), maxCycles: 1 });
      galaxy.runCycle();
      expect(outcomeOf({ galaxy })).toEqual([winner, 'max-cycles']);
    },
  );

  it('G8: a capital taken in the last cycle wins against any output', () => {
    const d = { redLoyalty: 0, deposits: 10, buildings: { mine: 10 } };
    const game = scenario(
      { redHome: { buildings: { mine: 9 } }, d, blueHome: { red: { titan: 1 } } },
      { maxCycles: 1 },
    );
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
