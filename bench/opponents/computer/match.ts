import type { Doctrine } from '../../../src/engine/galaxy/computer/doctrine.js';
import { follow } from '../../../src/engine/galaxy/computer/follow.js';
import {
  DEFAULT_PARAMETERS,
  enemyOf,
  type Faction,
  FACTIONS,
  Galaxy,
  type GalaxyMap,
  generateMap,
  RULES,
} from '../../../src/engine/galaxy/index.js';

/** A game with no winner by this cycle is a draw. */
export const MAX_CYCLES = 5000;

interface Player {
  readonly doctrine: Doctrine;
  readonly faction: Faction;
  readonly seed: number;
}

/** How a game went for one of its players. */
export interface Game {
  readonly winner: Faction | 'draw';
  readonly won: boolean;
  readonly cycles: number;
  readonly orders: number;
}

/** Default galaxies of 2 to 8 systems in turn. One in five is not mirrored. */
function mapOf(seed: number): GalaxyMap {
  return generateMap({
    ...DEFAULT_PARAMETERS,
    seed,
    systems: 2 + (seed % 7),
    mirrored: seed % 5 !== 0,
  });
}

/** In each cycle, whoever orders last has seen the other's orders. */
export function play(map: GalaxyMap, player: Player, rival: Player, ordersLast: boolean): Game {
  const galaxy = new Galaxy({ map, rules: RULES, maxCycles: MAX_CYCLES });
  let orders = 0;
  const turns = (ordersLast ? [rival, player] : [player, rival]).map((seat) => () => {
    follow(seat.doctrine, galaxy, seat, (order) => {
      if (seat === player) orders++;
      return galaxy.give(seat.faction, order).result;
    });
  });
  while (!galaxy.outcome) {
    for (const turn of turns) turn();
    galaxy.runCycle();
  }
  const { winner } = galaxy.outcome;
  return { winner, won: winner === player.faction, cycles: galaxy.cycle, orders };
}

/** Each seed's galaxy, once from each seat. The two take turns, by galaxy, at ordering last. */
export function playSeries(
  doctrine: Doctrine,
  rival: Doctrine,
  seeds: readonly number[],
  mapFor = mapOf,
): Game[] {
  return seeds.flatMap((seed) => {
    const map = mapFor(seed);
    return FACTIONS.map((faction) =>
      play(
        map,
        { doctrine, faction, seed },
        { doctrine: rival, faction: enemyOf(faction), seed },
        seed % 2 === 1,
      ),
    );
  });
}

export function percentOf(games: readonly Game[], counts: (game: Game) => boolean): number {
  return (100 * games.filter(counts).length) / games.length;
}

export function percentWon(games: readonly Game[]): number {
  return percentOf(games, (game) => game.won);
}
