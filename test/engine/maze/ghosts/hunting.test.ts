import { ScreenGraph } from '../../../../bench/opponents/ghosts/screen-graph.js';
import { screensCleared } from '../../../../bench/opponents/ghosts/difficulty.js';
import { DistancePlayer } from '../../../../bench/opponents/ghosts/distance-player.js';
import {
  benchmarkScreen,
  huntFleeingPlayer,
  huntPerfectPlayer,
} from '../../../../bench/opponents/ghosts/hunts.js';
import { PerfectPlayer } from '../../../../bench/opponents/ghosts/perfect-player.js';
import { ghostStrategies } from '../../../../src/engine/maze/index.js';

const { random, chase, pack } = ghostStrategies;

/** A few of the benchmark's games, so that worse hunting does not go unnoticed. */
describe('how well the ghosts hunt', () => {
  it.each([2, 3])('M26: %i pack ghosts catch a fleeing player far sooner than chase', (count) => {
    const ours = huntFleeingPlayer(pack, count, DistancePlayer, 4);
    const theirs = huntFleeingPlayer(chase, count, DistancePlayer, 4);
    expect(ours.caught).toBe(1);
    expect(ours.meanMoves).toBeLessThan(theirs.meanMoves / 2);
  });

  it('M26: two pack ghosts catch a perfect player where that can be forced', () => {
    const { positions, catches, moves, fewestMoves } = huntPerfectPlayer(
      pack,
      benchmarkScreen(0, 9),
      20,
    );
    expect(positions).toBeGreaterThan(10);
    expect(catches / positions).toBeGreaterThanOrEqual(0.9);
    expect(moves).toBeGreaterThanOrEqual(fewestMoves);
  });

  it('M27: a careful player wins classic against random, and two screens of it against pack', () => {
    expect(screensCleared(random, 1)).toEqual([6]);
    expect(screensCleared(pack, 1)[0]).toBeGreaterThanOrEqual(2);
  });
});

describe("the benchmark's solver", () => {
  it('knows how long a player lasts in a corridor', () => {
    const solver = new PerfectPlayer(new ScreenGraph(['########', '#      #', '########']));
    expect(solver.movesLeft([1, 0, 0])).toBe(5);
    expect(solver.movesLeft([2, 0, 4])).toBe(2);
  });

  it('knows that a player escapes ghosts who cannot reach them', () => {
    const solver = new PerfectPlayer(new ScreenGraph(['######', '#  # #', '######']));
    expect(solver.movesLeft([2, 0, 1])).toBeNull();
  });
});
