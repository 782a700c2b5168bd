import { generateBoard } from '../../../src/engine/maze/board/index.js';
import type { GhostStrategyName } from '../../../src/engine/maze/ghosts/strategies.js';
import { CLASSIC, ghostStrategies } from '../../../src/engine/maze/index.js';
import { Random } from '../../../src/engine/random.js';
import { CarefulPlayer } from './careful-player.js';
import { coldTurnCost } from './cold-cost.js';
import { seedsOf } from './hunts.js';
import { show, sum } from './report.js';
import { stretchesOf } from './stretches.js';
import { turnCost, wanderer } from './turn-cost.js';

const openBoard = (side: number) =>
  Array<string[]>(5).fill(Array<string>(side).fill('*'.repeat(side)));

export function turnCosts(strategy: GhostStrategyName, classicLimit: number): void {
  console.log(`A ${strategy} ghost's turn, and a move with all the ghosts' replies`);
  const [largeMaze, openRoom] = [generateBoard({ seed: 0, size: 128 }), openBoard(128)];
  // Each case is a name, a board, start screens, games of each, moves of each, and a target.
  const cases = [
    ['classic, screens 2 to 6', CLASSIC, [2, 3, 4, 5, 6], 100, 150, classicLimit],
    ['classic, 4 ghosts', CLASSIC, [5], 200, 150, classicLimit],
    ['a 128 x 128 maze, 2 or 3 ghosts', largeMaze, [3, 4], 1, 60, 20],
    ['a 128 x 128 maze, 4 ghosts', largeMaze, [5], 1, 60, 20],
    ['a 128 x 128 open room, 2 or 3 ghosts', openRoom, [3, 4], 1, 60, 20],
    ['a 128 x 128 open room, 4 ghosts', openRoom, [5], 1, 60, 20],
  ] as const;
  for (const [name, screens, starts, games, moves, limit] of cases) {
    const setups = starts.flatMap((startScreen) =>
      Array.from({ length: games }, (_, seed) => ({ screens, seed, startScreen })),
    );
    const { perTurn, perMove } = turnCost(ghostStrategies[strategy], setups, moves);
    const figure = `${perTurn.toFixed(3)} ms, a move ${perMove.toFixed(2)} ms`;
    show(name, figure, `under ${limit} ms`, perTurn < limit);
  }
}

export function coldCosts(): void {
  console.log(
    "A master ghost's turn, over a whole game in a new process: mean and worst of 8 seeds",
  );
  const generated = (seed: number) => generateBoard({ seed });
  const careful = (screens: string[][]) => new CarefulPlayer(screens, new Random(0, 'careful'));
  // Each case is a name, a board for each seed, the start screen and a player.
  const cases = [
    ['classic, careful player', () => CLASSIC, 1, careful],
    ['classic from screen 3, wandering player', () => CLASSIC, 3, wanderer],
    ['classic from screen 4, wandering player', () => CLASSIC, 4, wanderer],
    ['a generated board, careful player', generated, 1, careful],
    ['generated, from screen 3, wandering player', generated, 3, wanderer],
  ] as const;
  for (const [name, boardOf, startScreen, playerOn] of cases) {
    const costs = seedsOf(8).map((seed) => {
      const screens = boardOf(seed);
      return coldTurnCost({ screens, seed, startScreen }, playerOn(screens));
    });
    const worst = Math.max(...costs);
    const figure = `${(sum(costs) / costs.length).toFixed(2)} ms, worst ${worst.toFixed(2)} ms`;
    show(name, figure, 'under 2 ms', worst < 2);
  }
}

export function stretches(): void {
  console.log('The longest stretch between two yields, with 2 and 3 ghosts on screens new to them');
  const cases = [
    ['classic', CLASSIC],
    ['a 21 x 21 maze with portals', generateBoard({ seed: 1000, size: 21 })],
    ['a 16 x 16 open room, the largest table', openBoard(16)],
    ['a 128 x 128 maze', generateBoard({ seed: 1000, size: 128 })],
  ] as const;
  for (const [name, screens] of cases) {
    const times = [3, 4].flatMap((startScreen) =>
      stretchesOf(ghostStrategies.master, { screens, seed: 0, startScreen }, 60),
    );
    const longest = times.reduce((a, b) => Math.max(a, b));
    const long = times.filter((time) => time > 1).length;
    const figure = `${longest.toFixed(1)} ms, ${long}/${times.length} over 1 ms`;
    show(name, figure, 'under 20 ms', longest < 20);
  }
}
