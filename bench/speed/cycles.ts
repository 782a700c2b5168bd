import {
  DEFAULT_PARAMETERS,
  FACTIONS,
  Galaxy,
  generateMap,
  RULES,
} from '../../src/engine/galaxy/index.js';
import type {
  Faction,
  GalaxyParameters,
  Order,
  Visibility,
} from '../../src/engine/galaxy/index.js';
import { LOCKSTEP, type Galaxy as GalaxyView } from './support/api.js';
import { register } from './support/connection.js';
import { median, millisecondsOf, times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';
import { computerBot, playBots, type Bot, type Executor } from '../opponents/computer/bots.js';

const SEEDS = 10;
const PASSES = 15;
const LARGEST = { systems: 8, planetsPerSystem: { min: 10, max: 10 } };

/** The orders given before each cycle. */
type Script = [Faction, Order][][];

type Give = (galaxy: Galaxy, faction: Faction, order: Order) => void;

const checked: Give = (galaxy, faction, order) => galaxy.give(faction, order);

/** Seals an order that is known to be legal, so that only the cycle's work on it is timed. */
const unchecked: Give = (galaxy, faction, order) => galaxy.sealed!.pending[faction].push(order);

/** The middle half of a war of `normal` against `normal`. */
interface MidGame {
  start: Galaxy;
  script: Script;
  bots: Bot[];
}

function replay(galaxy: Galaxy, script: Script, give = checked): void {
  for (const orders of script) {
    for (const [faction, order] of orders) give(galaxy, faction, order);
    galaxy.runCycle();
  }
}

function midGame(parameters: GalaxyParameters, visibility: Visibility): MidGame {
  const map = generateMap(parameters);
  const start = new Galaxy({ map, rules: RULES, maxCycles: 5000, visibility });
  const galaxy = start.clone();
  const script: Script = [];
  let orders: Script[number] = [];
  const recorder: Executor = {
    give(faction, order) {
      orders.push([faction, order]);
      return galaxy.give(faction, order);
    },
    runCycle() {
      script.push(orders);
      orders = [];
      galaxy.runCycle();
    },
  };
  const { seed } = parameters;
  const bots = FACTIONS.map((faction) => computerBot({ faction, level: 'normal', seed }));
  playBots(galaxy, bots, { via: recorder });
  const quarter = script.length >> 2;
  replay(start, script.slice(0, quarter));
  return { start, script: script.slice(quarter, 3 * quarter), bots };
}

const midGames = (visibility: Visibility, shape: Partial<GalaxyParameters> = {}): MidGame[] =>
  times(SEEDS, (seed) => midGame({ ...DEFAULT_PARAMETERS, ...shape, seed }, visibility));

type Play = (galaxy: Galaxy, game: MidGame) => void;

const byScript: Play = (galaxy, { script }) => replay(galaxy, script);
const byUncheckedScript: Play = (galaxy, { script }) => replay(galaxy, script, unchecked);
const byComputers: Play = (galaxy, { script, bots }) =>
  playBots(galaxy, bots, { untilCycle: galaxy.cycle + script.length });

/** Cycles a second, in one pass over the games. */
function rateOf(games: MidGame[], play: Play): number {
  const cycles = games.reduce((sum, { script }) => sum + script.length, 0);
  const galaxies = games.map(({ start }) => start.clone());
  const began = performance.now();
  galaxies.forEach((galaxy, index) => play(galaxy, games[index]!));
  return (cycles * 1000) / (performance.now() - began);
}

function rulesAlone(shape: Partial<GalaxyParameters>): number {
  const games = midGames('open', shape);
  return median(times(PASSES, () => rateOf(games, byScript)));
}

/** What a cycle costs under fog, as a multiple of an open one. The two are timed alternately. */
function costOfFog(): void {
  const [open, fog] = [midGames('open'), midGames('fog')];
  const ratio = (playOpen: Play, playFog: Play) =>
    median(times(3 * PASSES, () => rateOf(open, playOpen) / rateOf(fog, playFog)));
  const target = { atMost: 1.5 };
  figure(
    'under fog: merging the orders and running the cycle',
    ratio(byScript, byUncheckedScript),
    '× open',
    target,
  );
  figure(
    "under fog: that, and checking each order on its side's copy",
    ratio(byScript, byScript),
    '× open',
  );
  figure(
    'under fog: all that, and two computers deciding',
    ratio(byComputers, byComputers),
    '× open',
    target,
  );
}

/** Whole wars, one after another, of which the first few only warm the server up. */
export async function lockstep([url]: string[], visibility?: Visibility): Promise<number> {
  const player = await register(url!);
  let [cycles, ms] = [0, 0];
  for (let seed = 0; seed < 100; seed++) {
    if (seed === 20) [cycles, ms] = [0, 0];
    let galaxy = await player.post<GalaxyView>('/v1/galaxies', {
      seed,
      clock: LOCKSTEP,
      visibility,
    });
    ms += await millisecondsOf(async () => {
      while (galaxy.status === 'playing') {
        galaxy = await player.post<GalaxyView>(`/v1/galaxies/${galaxy.id}/advance`, {
          cycles: 1000,
        });
      }
    });
    cycles += galaxy.cycle;
  }
  player.close();
  return (cycles * 1000) / ms;
}

export async function cycles(): Promise<void> {
  heading('Galaxy cycles');
  figure('rules alone, mid-game, default galaxy', rulesAlone({}), 'cycles/s', { atLeast: 100_000 });
  figure('rules alone, mid-game, 8 systems of 10 planets', rulesAlone(LARGEST), 'cycles/s', {
    atLeast: 30_000,
  });
  costOfFog();
  const overHttp = await using([startStarmaze()], lockstep);
  figure('lock-step over HTTP against normal, saved, steps of 1,000', overHttp, 'cycles/s', {
    atLeast: 10_000,
  });
  const underFog = await using([startStarmaze()], (urls) => lockstep(urls, 'fog'));
  figure('the same under fog', overHttp / underFog, '× open', { atMost: 1.5 });
}
