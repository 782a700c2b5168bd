import { playComputer } from '../../src/engine/galaxy/computer/index.js';
import {
  DEFAULT_PARAMETERS,
  FACTIONS,
  Galaxy,
  generateMap,
  RULES,
} from '../../src/engine/galaxy/index.js';
import type { Faction, GalaxyParameters, Order } from '../../src/engine/galaxy/index.js';
import { LOCKSTEP, type Galaxy as GalaxyView } from './support/api.js';
import { register } from './support/connection.js';
import { median, millisecondsOf, times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const SEEDS = 10;
const PASSES = 15;
const LARGEST = { systems: 8, planetsPerSystem: { min: 10, max: 10 } };

/** The orders given before each cycle. */
type Script = [Faction, Order][][];

function play(galaxy: Galaxy, script: Script): void {
  for (const orders of script) {
    for (const [faction, order] of orders) galaxy.give(faction, order);
    galaxy.runCycle();
  }
}

/** The middle half of a war of `normal` against `normal`. */
function midGame(parameters: GalaxyParameters): { start: Galaxy; script: Script } {
  const start = new Galaxy({ map: generateMap(parameters), rules: RULES, maxCycles: 5000 });
  const galaxy = start.clone();
  const script: Script = [];
  while (!galaxy.winner) {
    const orders: Script[number] = [];
    for (const faction of FACTIONS) {
      playComputer(galaxy, { faction, level: 'normal', seed: parameters.seed }, (order) => {
        orders.push([faction, order]);
        return galaxy.give(faction, order).result;
      });
    }
    script.push(orders);
    galaxy.runCycle();
  }
  const quarter = script.length >> 2;
  play(start, script.slice(0, quarter));
  return { start, script: script.slice(quarter, 3 * quarter) };
}

function rulesAlone(shape: Partial<GalaxyParameters>): number {
  const games = times(SEEDS, (seed) => midGame({ ...DEFAULT_PARAMETERS, ...shape, seed }));
  const cycles = games.reduce((sum, { script }) => sum + script.length, 0);
  return median(
    times(PASSES, () => {
      const galaxies = games.map(({ start }) => start.clone());
      const began = performance.now();
      galaxies.forEach((galaxy, index) => play(galaxy, games[index]!.script));
      return (cycles * 1000) / (performance.now() - began);
    }),
  );
}

/** Whole wars, one after another, of which the first few only warm the server up. */
async function lockstep([url]: string[]): Promise<number> {
  const player = await register(url!);
  let [cycles, ms] = [0, 0];
  for (let seed = 0; seed < 100; seed++) {
    if (seed === 20) [cycles, ms] = [0, 0];
    let galaxy = await player.post<GalaxyView>('/v1/galaxies', { seed, clock: LOCKSTEP });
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
  const overHttp = await using([startStarmaze()], lockstep);
  figure('lock-step over HTTP against normal, saved, steps of 1,000', overHttp, 'cycles/s', {
    atLeast: 10_000,
  });
}
