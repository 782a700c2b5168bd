// The build is measured, as users run it, and not the source as tsx compiles it.
import { createHash } from 'node:crypto';
import type * as Games from '../../src/contest/games.js';
import type * as Setups from '../../src/contest/resolve-setup.js';
import type { SetupRequest } from '../../src/contest/setup.dto.js';
import type * as Registry from '../../src/engine/games.js';
import type * as Matches from '../../src/engine/match.js';
import type { MazeTypes } from '../../src/engine/maze/types.js';
import { Random } from '../../src/engine/random.js';
import type { Seed } from '../../src/engine/seed.js';
import { runToEnd } from '../../src/engine/steps.js';
import { figure, heading } from './support/report.js';

const ROUNDS = 15;

const built = <Module>(path: string) =>
  import(new URL(`../../dist/src/${path}.js`, import.meta.url).href) as Promise<Module>;

const CLASSIC = { boardId: 'classic', startScreen: 5 };
const GENERATED: object = { startScreen: 5 };

/** A title, a tournament's request, its opponent, and the games in a round. */
const CASES: [string, SetupRequest, string, number][] = [
  ['four random ghosts on classic', { game: 'maze', settings: CLASSIC }, 'random', 200],
  ['four random ghosts on new boards', { game: 'maze', settings: GENERATED }, 'random', 200],
  ['four chase ghosts on classic', { game: 'maze', settings: CLASSIC }, 'chase', 400],
  ['four pack ghosts on classic', { game: 'maze', settings: CLASSIC }, 'pack', 10],
  ['a galaxy against easy', { game: 'galaxy' }, 'easy', 8],
  ['a galaxy against hard', { game: 'galaxy' }, 'hard', 8],
];

/** Whole tournament games in memory, with keys and with 32-bit seeds, by their CPU time. */
export async function keys(): Promise<void> {
  heading('The CPU time of a move or a cycle with a key, against that with a 32-bit seed');
  const { planFixture } = await built<typeof Games>('contest/games');
  const { resolveSetup } = await built<typeof Setups>('contest/resolve-setup');
  const { gameNamed } = await built<typeof Registry>('engine/games');
  const { Match } = await built<typeof Matches>('engine/match');

  for (const [title, request, opponent, games] of CASES) {
    const game = gameNamed(request.game);
    const rules = { setup: resolveSetup(request, 0, 5), rulesVersion: game.rulesVersion };

    function microsecondsPerMoment(round: number, toSeed: (index: number) => Seed): number {
      const pairings = Array.from({ length: games }, (_, place) => {
        const index = round * games + place;
        // Both wars have one map, since maps differ in cost far more than streams do.
        const mapSeed = game.name === 'galaxy' ? index : toSeed(-1 - index);
        return { mapSeed, playSeed: toSeed(index), opponent };
      });
      const moves = new Random(round);
      const began = process.cpuUsage();
      let moments = 0;
      for (const pairing of pairings) {
        moments += playToEnd(Match.begin(game, runToEnd(planFixture(rules, 0, pairing))), moves);
      }
      const { user, system } = process.cpuUsage(began);
      return (user + system) / moments;
    }

    // The two kinds take turns, so that the machine's other work affects both alike.
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const plain = microsecondsPerMoment(round, (index) => index >>> 0);
      return { plain, ratio: microsecondsPerMoment(round, keyOf) / plain };
    });
    figure(title, median(rounds.map(({ plain }) => plain)), 'µs');
    figure('  with a key', median(rounds.map(({ ratio }) => ratio)), 'times', { atMost: 1.1 });
  }
}

const keyOf = (index: number): string => createHash('sha256').update(String(index)).digest('hex');

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** The entrant wanders in a maze, and gives no orders in a galaxy. It returns the last moment. */
function playToEnd(match: Matches.Match, random: Random): number {
  const { state } = match as unknown as Matches.Match<MazeTypes>;
  while (!match.result) {
    const action = match.game.name === 'maze' ? { move: random.pick(state.legalMoves) } : {};
    runToEnd(match.play(match.side, action));
    match.dropReports();
  }
  return match.at;
}
