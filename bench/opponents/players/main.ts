// Marks ghost teams against the built-in players. Each argument is the secret of one tournament.
import { sum } from '../../../src/contest/standings/intervals.js';
import { generateBoard } from '../../../src/engine/maze/board/index.js';
import { ghostStrategies } from '../../../src/engine/maze/index.js';
import {
  PLAYER_STRATEGIES,
  playerStrategies,
} from '../../../src/engine/maze/players/strategies.js';
import { guards } from './guards.js';
import { moveCost } from './move-cost.js';
import { gamesOf, leadOf, MAX_MOVES, playTournament, type Result } from './tournament.js';

const meanOf = (results: Result[], key: keyof Result) =>
  sum(results.map((result) => result[key])) / results.length;

function showRow(name: string, columns: readonly string[]): void {
  console.log(`  ${name.padEnd(26)}${columns.map((column) => column.padStart(16)).join('')}`);
}

function tournament(secret: string): void {
  console.log(`Secret ${secret}: the ghosts' score, and beside it the player's mean points`);
  showRow('', [...PLAYER_STRATEGIES, 'all', 'mean moves', 'ran out']);
  const teams = new Map<string, Result[][]>();
  for (const [name, ghosts] of Object.entries({ ...ghostStrategies, ...guards })) {
    const byPlayer = playTournament(secret, ghosts);
    teams.set(name, byPlayer);
    const all = byPlayer.flat();
    const figures = [...byPlayer, all].map(
      (games) =>
        `${meanOf(games, 'score').toFixed(3)} ${meanOf(games, 'points').toFixed(0).padStart(5)}`,
    );
    const ranOut = all.filter(({ moves }) => moves >= MAX_MOVES).length;
    showRow(name, [...figures, meanOf(all, 'moves').toFixed(0), `${ranOut} of ${all.length}`]);
  }

  console.log('Paired differences, with their 95% intervals');
  const pairs: [string, string][] = [
    ['pack', 'chase'],
    ...['random', ...Object.keys(guards)].map((other): [string, string] => ['chase', other]),
  ];
  for (const [better, worse] of pairs) {
    const { value, low, high } = leadOf(teams.get(better)!, teams.get(worse)!);
    const figures = `${value.toFixed(3)} (${low!.toFixed(3)} to ${high!.toFixed(3)})`;
    const verdict = low! > 0 ? 'really ahead' : 'NOT REALLY AHEAD';
    console.log(`  ${`${better} − ${worse}`.padEnd(36)}${figures}  ${verdict}`);
  }
}

function moveCosts(): void {
  console.log("A player's move against chase, in ms of processor time");
  showRow('', PLAYER_STRATEGIES);
  const withFourGhosts = (screens: string[][]) => [{ screens, seed: 0, startScreen: 5 }];
  const openRoom = Array<string[]>(5).fill(Array<string>(128).fill('*'.repeat(128)));
  // Each case is a name, games, and the moves of each.
  const cases = [
    ['default boards', gamesOf('cost', 'expert'), MAX_MOVES],
    ['a 128 x 128 maze', withFourGhosts(generateBoard({ seed: 0, size: 128 })), 500],
    ['a 128 x 128 open room', withFourGhosts(openRoom), 500],
  ] as const;
  for (const [name, games, moves] of cases) {
    const costs = PLAYER_STRATEGIES.map((player) =>
      moveCost(playerStrategies[player], games, moves),
    );
    showRow(
      name,
      costs.map((cost) => cost.toFixed(3)),
    );
  }
}

const secrets = process.argv.slice(2);
for (const secret of secrets.length > 0 ? secrets : ['bench']) tournament(secret);
moveCosts();
