import { STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { planOrders, type PlannerSeat } from '../../../src/engine/galaxy/computer/plan-orders.js';
import { plansAt } from '../../../src/engine/galaxy/computer/schedule.js';
import type { StrategyConfig } from '../../../src/engine/galaxy/computer/strategy-config.js';
import type { Level } from '../../../src/engine/galaxy/computer/index.js';
import {
  DEFAULT_PARAMETERS,
  enemyOf,
  FACTIONS,
  Galaxy,
  generateMap,
  RULES,
} from '../../../src/engine/galaxy/index.js';
import type { Faction, GalaxyMap, Visibility } from '../../../src/engine/galaxy/index.js';
import { countMaterials } from '../../../src/engine/galaxy/materials.js';
import type { EndReason } from '../../../src/engine/galaxy/outcome.js';
import { playBots, type Bot, type Executor } from './bots.js';

/** As in a tournament, the greater output wins at this cycle. */
const MAX_CYCLES = 3000;

/** Makes a bot for one game. */
export type Player = (seat: PlannerSeat) => Bot;

export interface Conditions {
  readonly visibility?: Visibility;
  readonly cyclesPerTurn?: number;
  readonly maxCycles?: number;
}

export const CONDITIONS = {
  open: {},
  'sealed turns': { visibility: 'sealed', cyclesPerTurn: 10 },
  fog: { visibility: 'fog' },
  'fog in turns': { visibility: 'fog', cyclesPerTurn: 10 },
} satisfies Record<string, Conditions>;

interface SeriesOptions extends Conditions {
  readonly mapFor?: (seed: number) => GalaxyMap;
  /** On a server the computer orders last. Between two computers, that alternates by galaxy. */
  readonly ordersLast?: boolean;
}

/** How a game went for one of its players. */
export interface Game {
  readonly winner: Faction | 'draw';
  readonly reason: EndReason;
  readonly won: boolean;
  readonly lost: boolean;
  readonly cycles: number;
  readonly orders: number;
  /** Its share of both sides' output, on average over the cycles that were played. */
  readonly output: number;
}

export function byStrategy(config: StrategyConfig): Player {
  return (seat) => ({
    faction: seat.faction,
    isDue: (cycle) =>
      plansAt(cycle, { interval: config.interval, cyclesPerTurn: seat.cyclesPerTurn }),
    play: (known, give) => planOrders(config, known, seat, give),
  });
}

export function byLevel(level: Level): Player {
  return byStrategy(STRATEGIES[level]);
}

/** Default galaxies of 2 to 8 systems in turn. One in five is not mirrored. */
function mapOf(seed: number): GalaxyMap {
  const mirrored = seed % 5 !== 0;
  return generateMap({ ...DEFAULT_PARAMETERS, seed, systems: 2 + (seed % 7), mirrored });
}

/** In an open galaxy, the later of the `bots` sees the earlier one's orders of the same cycle. */
export function play(
  map: GalaxyMap,
  bots: Bot[],
  side: Faction,
  conditions: Conditions = {},
): Game {
  const { visibility, maxCycles = MAX_CYCLES } = conditions;
  const galaxy = new Galaxy({ map, rules: RULES, maxCycles, visibility });
  let orders = 0;
  let shares = 0;
  const via: Executor = {
    give(faction, order) {
      if (faction === side) orders++;
      return galaxy.give(faction, order);
    },
    runCycle() {
      galaxy.runCycle();
      const materials = countMaterials(galaxy);
      shares += materials[side].output / (materials.red.output + materials.blue.output || 1);
    },
  };
  playBots(galaxy, bots, { via });
  const { winner, reason } = galaxy.outcome!;
  return {
    winner,
    reason,
    won: winner === side,
    lost: winner === enemyOf(side),
    cycles: galaxy.cycle,
    orders,
    output: shares / galaxy.cycle,
  };
}

/** Plays each seed's galaxy once from each seat. */
export function playSeries(
  player: Player,
  rival: Player,
  seeds: readonly number[],
  { mapFor = mapOf, ordersLast, ...conditions }: SeriesOptions = {},
): Game[] {
  const { cyclesPerTurn } = conditions;
  return seeds.flatMap((seed) => {
    const map = mapFor(seed);
    return FACTIONS.map((faction) => {
      const ours = player({ faction, seed, cyclesPerTurn });
      const theirs = rival({ faction: enemyOf(faction), seed, cyclesPerTurn });
      const isLast = ordersLast ?? seed % 2 === 1;
      return play(map, isLast ? [theirs, ours] : [ours, theirs], faction, conditions);
    });
  });
}

export function percentOf(games: readonly Game[], counts: (game: Game) => boolean): number {
  return (100 * games.filter(counts).length) / games.length;
}

export function percentWon(games: readonly Game[]): number {
  return percentOf(games, (game) => game.won);
}
