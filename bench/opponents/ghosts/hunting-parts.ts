import { CLASSIC, ghostStrategies } from '../../../src/engine/maze/index.js';
import { MAX_MOVES, screensCleared, wholeGames } from './difficulty.js';
import { DistancePlayer } from './distance-player.js';
import {
  benchmarkScreen,
  huntFleeingPlayer,
  huntOnce,
  huntPerfectPlayer,
  seedsOf,
  summarise,
} from './hunts.js';
import { percent, show, sum } from './report.js';
import { RoutePlayer } from './route-player.js';
import { TerritoryPlayer } from './territory-player.js';

const { random, chase, pack, master } = ghostStrategies;
/** Each is a name, a player and its number of games. */
const FLEEING_PLAYERS = [
  ['distance', DistancePlayer, 200],
  ['route', RoutePlayer, 200],
  ['territory', TerritoryPlayer, 60],
] as const;

export function fleeingPlayers(): void {
  for (const [name, Player, games] of FLEEING_PLAYERS) {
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

/** Compares `master` with `pack`, for each number of ghosts at which the two differ. */
export function masterAgainstPack(withPortals: boolean): void {
  console.log(
    `Players flee from master, on generated screens ${withPortals ? 'with' : 'without'} portals`,
  );
  const cases = FLEEING_PLAYERS.flatMap(([name, Player, games]) =>
    [2, 3].map((count) => ({
      name,
      Player,
      seeds: seedsOf(games),
      count,
      hunts: [] as (number | null)[],
    })),
  );
  // All the hunts of one screen come together, so that its tables are solved only once.
  for (const seed of new Set(cases.flatMap(({ seeds }) => seeds))) {
    for (const { Player, seeds, count, hunts } of cases) {
      if (seeds.includes(seed)) hunts.push(huntOnce(master, count, Player, seed, withPortals));
    }
  }
  for (const { name, Player, seeds, count, hunts } of cases) {
    const ours = summarise(hunts);
    const theirs = summarise(seeds.map((seed) => huntOnce(pack, count, Player, seed, withPortals)));
    const catches = `${percent(ours.caught)} (pack ${percent(theirs.caught)})`;
    const least = Math.max(0.97, theirs.caught);
    const what = `${count} ghosts catch ${name}, in ${seeds.length} games`;
    show(what, catches, `at least ${percent(least)}`, ours.caught >= least);
    const moves = `${ours.meanMoves.toFixed(1)} (pack ${theirs.meanMoves.toFixed(1)})`;
    show('their moves', moves, "at most pack's", ours.meanMoves <= theirs.meanMoves);
  }
}

export function perfectPlayer(): void {
  const small = Array.from({ length: 12 }, (_, i) => benchmarkScreen(1000 + i, 9 + (i % 6)));
  const large = [15, 17, 19, 21].map((size, i) => benchmarkScreen(1012 + i, size));
  // Each case is a strategy, screens, the least share of catches, and the most times the fewest moves.
  const cases = [
    ['pack', small, 0.9, undefined],
    ['master', small, 0.99, 1.3],
    ['master', large, 0.99, 1.3],
  ] as const;
  for (const [name, screens, least, most] of cases) {
    const sides = screens.map((rows) => rows.length);
    const range = `${Math.min(...sides)} to ${Math.max(...sides)}`;
    console.log(
      `A perfect player flees, on ${screens.length} solved screens of ${range} cells a side`,
    );
    const results = screens.map((rows) => huntPerfectPlayer(ghostStrategies[name], rows, 60));
    const total = (key: keyof (typeof results)[0]) => sum(results.map((result) => result[key]));
    const share = total('catches') / total('positions');
    const figure = `${percent(share)} of ${total('positions')}`;
    show(
      `2 ${name} ghosts catch where it can be forced`,
      figure,
      `at least ${100 * least}%`,
      share >= least,
    );
    const ratio = total('moves') / total('fewestMoves');
    if (most) show('their moves / the fewest', ratio.toFixed(2), `at most ${most}`, ratio <= most);
    else console.log(`  in ${ratio.toFixed(2)} times the fewest moves`);
  }
}

export function tournament(): void {
  const games = 20;
  console.log(
    `A careful player on ${games} default generated boards, each cut off at ${MAX_MOVES} moves`,
  );
  const [ours, theirs] = [master, pack].map((ghosts) => wholeGames(ghosts, seedsOf(games)));
  for (const key of ['score', 'moves'] as const) {
    const figure = `${ours![key].toFixed(0)} (pack ${theirs![key].toFixed(0)})`;
    show(`mean ${key} against master`, figure, "at most pack's", ours![key] <= theirs![key]);
  }
}

export function difficulty(): void {
  const games = 10;
  console.log(`A careful player on classic, ${games} games each`);
  const levels = [
    ['wins against random', random, CLASSIC.length],
    ['clears four screens against chase', chase, 4],
    ['clears two screens against pack', pack, 2],
    ['clears two screens against master', master, 2],
  ] as const;
  for (const [name, ghosts, goal] of levels) {
    const cleared = screensCleared(ghosts, games);
    const share = cleared.filter((screens) => screens >= goal).length / games;
    const figure = `${percent(share)}, mean ${(sum(cleared) / games).toFixed(1)} screens`;
    show(name, figure, 'most games', share > 0.5);
  }
}
