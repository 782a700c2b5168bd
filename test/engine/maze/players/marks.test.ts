import { guards } from '../../../../bench/opponents/players/guards.js';
import { gamesOf, play } from '../../../../bench/opponents/players/tournament.js';
import { choosePlans } from '../../../../examples/bots/maze-ghosts-strategy.js';
import { ghostStrategies } from '../../../../src/engine/maze/index.js';
import { PLAYER_STRATEGIES } from '../../../../src/engine/maze/players/strategies.js';

// A whole tournament takes too long for a test. bench/opponents/players plays one.
const SEEDS = 3;

const strongExample = {
  choose: (maze) => choosePlans(maze).find(({ name }) => name === maze.actor).move,
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** A team's mean score against each player. */
const scoresOf = (ghosts) =>
  PLAYER_STRATEGIES.map((player) =>
    mean(
      gamesOf('test', player)
        .slice(0, SEEDS)
        .map((game) => play(game, player, ghosts).score),
    ),
  );

describe('against the built-in players', () => {
  let chase;
  beforeAll(() => {
    chase = scoresOf(ghostStrategies.chase);
  });

  it('chase scores less against each player than against the one before', () => {
    const [greedy, careful, expert] = chase;
    expect(careful).toBeLessThan(greedy - 0.1);
    expect(expert).toBeLessThan(careful - 0.1);
  });

  it.each([
    ['pack', ghostStrategies.pack],
    ['the strong example', strongExample],
  ])('%s scores well above chase', (_, ghosts) => {
    expect(mean(scoresOf(ghosts))).toBeGreaterThan(mean(chase) + 0.15);
  });

  it.each([
    ['move at random', ghostStrategies.random],
    ['stand still', guards.still],
    ['guard the last cookies', guards['beside the last, pounces']],
  ])('ghosts that %s score well below chase', (_, ghosts) => {
    expect(mean(scoresOf(ghosts))).toBeLessThan(mean(chase) - 0.15);
  });
});
