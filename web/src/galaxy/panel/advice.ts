import type { Galaxy, Planet } from '../../api/types.js';
import { enemyOf, fleetsOf, nearest, owns, planetOf, shipCount } from '../facts.js';
import type { Draft } from '../useBridge.js';

export interface Advice {
  text: string;
  /** A button that opens the planet, and the order if there is one. */
  action?: { label: string; planetId: string; draft?: Draft };
}

const orderAt = (label: string, type: 'build' | 'aid', { id: planetId }: Planet) => ({
  label,
  planetId,
  draft: { type, planetId },
});

/** The most useful next step for a newcomer, read off the state of the war. */
export function adviceFor(galaxy: Galaxy): Advice {
  const { you, planets, factions, clock } = galaxy;
  const { free } = factions[you].materials;
  const mine = planets.filter((planet) => owns(you, planet));
  const home = planetOf(galaxy, factions[you].capitalId);
  const idle = mine.filter((planet) => !planet.project && planet.queue.length === 0);
  const neutrals = planets.filter((planet) => planet.status === 'neutral');

  if (free < 0) {
    return { text: 'Materials are short, so all work has stopped. Scrap ships or demolish.' };
  }
  const courted = mine.find((planet) => planet.aid[enemyOf(you)] > planet.aid[you]);
  if (courted) {
    return {
      text: `The enemy is winning ${courted.name} over with aid. Match it, or lose the planet.`,
      action: orderAt('Answer with aid', 'aid', courted),
    };
  }
  const unmined = idle.find((planet) => planet.freeDeposits > 0 && planet.freeSlots > 0);
  if (unmined && free >= 100) {
    return {
      text: `Mines supply the materials for everything else, and ${unmined.name} has room for one.`,
      action: orderAt('Build there', 'build', unmined),
    };
  }
  const prospect = home && nearest(neutrals, home);
  if (prospect && free >= 100 && !planets.some((planet) => planet.aid[you] > 0)) {
    return {
      text: `Aid wins neutral planets without a shot. ${prospect.name} is yours past 75% loyalty.`,
      action: orderAt('Aid it', 'aid', prospect),
    };
  }
  if (clock.paused || (galaxy.cycle === 0 && clock.mode === 'lockstep')) {
    const how = clock.paused ? 'Resume the clock' : 'Step the clock, or run to the next event';
    return { text: `Your orders need time. ${how}, at the top of the screen.` };
  }
  const yard = idle.find((planet) => planet.buildings.factory > 0);
  if (yard && free >= 200) {
    return {
      text: `The factories of ${yard.name} stand idle. Ships guard your planets and take others.`,
      action: orderAt('Build a ship', 'build', yard),
    };
  }
  if (shipCount(fleetsOf(galaxy, you)) === 0) {
    return { text: 'Let time pass. Each planet that you win brings room for more mines.' };
  }
  return {
    text: 'Take the enemy capital to win. Gather a fleet, and check the forecast before it leaves.',
    action: { label: 'Look at it', planetId: factions[enemyOf(you)].capitalId },
  };
}
