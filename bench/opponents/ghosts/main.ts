import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { CLASSIC, ghostStrategies } from '../../../src/engine/maze/index.js';
import { screensCleared } from './difficulty.js';
import { DistancePlayer } from './distance-player.js';
import { benchmarkScreen, huntFleeingPlayer, huntPerfectPlayer } from './hunts.js';
import { RoutePlayer } from './route-player.js';
import { TerritoryPlayer } from './territory-player.js';
import { turnCost } from './turn-cost.js';

const { random, chase, pack } = ghostStrategies;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function show(what: string, figure: string, target: string, isMet: boolean): void {
  const columns = [what.padEnd(44), figure.padEnd(28), target.padEnd(16), isMet ? 'met' : 'MISSED'];
  console.log(`  ${columns.join(' ')}`);
}

function fleeingPlayers(): void {
  const players = [
    ['distance', DistancePlayer, 200],
    ['route', RoutePlayer, 200],
    ['territory', TerritoryPlayer, 60],
  ] as const;
  for (const [name, Player, games] of players) {
    console.log(`The ${name} player flees, on ${games} generated screens`);
    for (const count of [2, 3]) {
      const ours = huntFleeingPlayer(pack, count, Player, games);
      const theirs = huntFleeingPlayer(chase, count, Player, games);
      const catches = `${percent(ours.caught)} (chase ${percent(theirs.caught)})`;
      show(
        `${count} pack ghosts catch within 150 moves`,
        catches,
        'at least 95%',
        ours.caught >= 0.95,
      );
      const ratio = ours.meanMoves / theirs.meanMoves;
      const moves = `${ours.meanMoves.toFixed(1)} / ${theirs.meanMoves.toFixed(1)} = ${ratio.toFixed(2)}`;
      show("their moves / chase's moves", moves, 'at most 1/3', ratio <= 1 / 3);
    }
  }
}

function perfectPlayer(): void {
  console.log('A perfect player flees, on 12 solved screens of 9 to 14 cells a side');
  const results = Array.from({ length: 12 }, (_, i) =>
    huntPerfectPlayer(pack, benchmarkScreen(1000 + i, 9 + (i % 6)), 60),
  );
  const total = (key: keyof (typeof results)[0]) => sum(results.map((result) => result[key]));
  const share = total('catches') / total('positions');
  const figure = `${percent(share)} of ${total('positions')}`;
  show('2 pack ghosts catch where it can be forced', figure, 'at least 90%', share >= 0.9);
  console.log(`  in ${(total('moves') / total('fewestMoves')).toFixed(2)} times the fewest moves`);
}

function turnCosts(): void {
  console.log("A pack ghost's turn, and a move with all the ghosts' replies");
  const largeMaze = generateBoard({ seed: 0, size: 128 });
  const openRoom = Array<string[]>(5).fill(Array<string>(128).fill('*'.repeat(128)));
  // Each case is a name, a board, start screens, games of each, moves of each, and a target.
  const cases = [
    ['classic, screens 2 to 6', CLASSIC, [2, 3, 4, 5, 6], 100, 150, 0.5],
    ['classic, 4 ghosts', CLASSIC, [5], 200, 150, 0.5],
    ['a 128 x 128 maze, 2 or 3 ghosts', largeMaze, [3, 4], 1, 60, 20],
    ['a 128 x 128 maze, 4 ghosts', largeMaze, [5], 1, 60, 20],
    ['a 128 x 128 open room, 2 or 3 ghosts', openRoom, [3, 4], 1, 60, 20],
    ['a 128 x 128 open room, 4 ghosts', openRoom, [5], 1, 60, 20],
  ] as const;
  for (const [name, screens, starts, games, moves, limit] of cases) {
    const setups = starts.flatMap((startScreen) =>
      Array.from({ length: games }, (_, seed) => ({ screens, seed, startScreen })),
    );
    const { perTurn, perMove } = turnCost(pack, setups, moves);
    const figure = `${perTurn.toFixed(3)} ms, a move ${perMove.toFixed(2)} ms`;
    show(name, figure, `under ${limit} ms`, perTurn < limit);
  }
}

function difficulty(): void {
  const games = 10;
  console.log(`A careful player on classic, ${games} games each`);
  const levels = [
    ['wins against random', random, CLASSIC.length],
    ['clears four screens against chase', chase, 4],
    ['clears two screens against pack', pack, 2],
  ] as const;
  for (const [name, ghosts, goal] of levels) {
    const cleared = screensCleared(ghosts, games);
    const share = cleared.filter((screens) => screens >= goal).length / games;
    const figure = `${percent(share)}, mean ${(sum(cleared) / games).toFixed(1)} screens`;
    show(name, figure, 'most games', share > 0.5);
  }
}

const parts = new Map([
  ['cost', turnCosts],
  ['difficulty', difficulty],
  ['perfect', perfectPlayer],
  ['fleeing', fleeingPlayers],
]);
const asked = process.argv.slice(2);
if (asked.every((name) => parts.has(name))) {
  for (const [name, run] of parts) if (asked.length === 0 || asked.includes(name)) run();
} else {
  console.error(
    `Name any of these parts, or none to run them all: ${[...parts.keys()].join(', ')}`,
  );
  process.exitCode = 2;
}
