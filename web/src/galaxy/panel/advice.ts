import type { Faction, Galaxy, Planet, Rules } from '../../api/types.js';
import { figure, percent } from '../../ui/words.js';
import type { OrderDraft } from '../GalaxyContext.js';
import {
  aidToMatch,
  enemyOf,
  fleetsOf,
  mostAidFor,
  owns,
  planetIdOfFleet,
  planetOf,
} from '../selectors.js';

export interface Advice {
  text: string;
  /** A button that opens the planet, and the order's dialog if there is one. */
  action?: { label: string; planetId: string; draft?: OrderDraft };
}

/** This stage teaches winning by aid alone, so its advice leaves ships out. */
const AID_STAGE = 'first-light';
/** Fewer free materials than this are not worth an order of aid, or a ship. */
const WORTHWHILE = 100;

const build = (label: string, { id: planetId }: Planet): Advice['action'] => ({
  label,
  planetId,
  draft: { type: 'build', planetId },
});

const aid = (label: string, { id: planetId }: Planet, materials?: number): Advice['action'] => ({
  label,
  planetId,
  draft: { type: 'aid', planetId, materials },
});

/** Suggests the most useful next step for a newcomer, given the state of the war. */
export function adviceFor(galaxy: Galaxy, rules: Rules): Advice {
  return (
    onDanger(galaxy) ??
    onGrowth(galaxy, rules) ??
    (galaxy.stage === AID_STAGE ? onWinningByAid(galaxy) : undefined) ??
    onClock(galaxy) ??
    (galaxy.stage === AID_STAGE ? undefined : onWinningByForce(galaxy)) ?? {
      text: 'Let time pass. Each planet that you win brings room for more mines.',
    }
  );
}

const freeOf = ({ factions, you }: Galaxy): number => factions[you].materials.free;

const idlePlanets = ({ planets, you }: Galaxy): Planet[] =>
  planets.filter((planet) => owns(you, planet) && !planet.project && planet.queue.length === 0);

function onShortage(galaxy: Galaxy): Advice {
  const problem = 'Materials are short, so all work has stopped.';
  const [fleet] = fleetsOf(galaxy, galaxy.you)
    .filter(({ planetId }) => !planetOf(galaxy, planetId)?.inBattle)
    .toSorted((a, b) => b.materials - a.materials);
  if (!fleet) return { text: `${problem} Cancel builds or demolish.` };
  return {
    text: `${problem} Scrap ships, cancel builds or demolish.`,
    action: {
      label: 'Scrap ships',
      planetId: planetIdOfFleet(fleet),
      draft: { type: 'ships', fleetId: fleet.id },
    },
  };
}

function onDanger(galaxy: Galaxy): Advice | undefined {
  const { you, planets } = galaxy;
  if (freeOf(galaxy) < 0) return onShortage(galaxy);
  const sinking = planets.filter((each) => owns(you, each) && each.outlook?.handovers.length);
  const capital = sinking.find(({ capitalOf }) => capitalOf);
  const canMatch = (planet: Planet) => mostAidFor(galaxy, planet) >= aidToKeep(planet, you);
  if (capital && !canMatch(capital)) {
    return {
      text: 'Enemy aid is taking your capital. To match it, end other aid, cancel builds or scrap ships.',
      action: aid('Answer with aid', capital, aidToKeep(capital, you)),
    };
  }
  const planet = capital ?? sinking.find(canMatch);
  if (!planet) return undefined;
  const needed = aidToKeep(planet, you);
  return {
    text: `The enemy is winning ${planet.name} over with aid. Match it with ${figure(needed)}, or lose the planet.`,
    action: aid('Answer with aid', planet, needed),
  };
}

/**
 * The aid that holds a planet which the player is on course to lose. If the enemy's aid is matched
 * already, the enemy is about to win a planet of the system, and then all of its aid will count.
 */
function aidToKeep(planet: Planet, you: Faction): number {
  const matching = aidToMatch(planet, you);
  return planet.aid[you] < matching ? matching : planet.aid[enemyOf(you)];
}

/** The planet whose loyalty takes the least aid to win. */
function cheapest(planets: Planet[], you: Faction): Planet | undefined {
  const cost = ({ size, loyalty, aidPercent }: Planet) =>
    (size * (75 - loyalty[you])) / aidPercent[you];
  return planets.toSorted((a, b) => cost(a) - cost(b))[0];
}

function onGrowth(galaxy: Galaxy, rules: Rules): Advice | undefined {
  const { you, planets, factions } = galaxy;
  const free = freeOf(galaxy);
  const mineCost = rules.buildings.find(({ id }) => id === 'mine')?.materials ?? 0;
  const unmined = idlePlanets(galaxy).find((each) => each.freeDeposits > 0 && each.freeSlots > 0);
  if (unmined && free >= mineCost) {
    return {
      text: `Mines supply the materials for everything else, and ${unmined.name} has room for one.`,
      action: build('Build there', unmined),
    };
  }

  const home = planetOf(galaxy, factions[you].capitalId);
  const neutrals = planets.filter(
    ({ status, systemId }) =>
      status === 'neutral' && (galaxy.stage !== AID_STAGE || systemId === home?.systemId),
  );
  const target = cheapest(neutrals, you);
  if (!target || free < WORTHWHILE || neutrals.some((each) => each.aid[you] > 0)) return undefined;
  return {
    text: `Aid wins neutral planets without a shot. ${target.name} is yours past 75% loyalty.`,
    action: aid('Aid it', target, galaxy.stage === AID_STAGE ? free : undefined),
  };
}

function onWinningByAid(galaxy: Galaxy): Advice | undefined {
  const { you, planets, factions } = galaxy;
  const goal = planetOf(galaxy, factions[enemyOf(you)].capitalId);
  if (!goal || planets.some((each) => each.status === 'neutral' && each.aid[you] > 0)) return;
  if (freeOf(galaxy) >= WORTHWHILE) {
    if (goal.aidPercent[you] < 100) return onFirstPlanetBeside(goal, galaxy);
    return {
      text: `Send all your free materials as aid to ${goal.name}, the enemy capital. Past 75% loyalty, you win.`,
      action: aid('Send it all', goal, mostAidFor(galaxy, goal)),
    };
  }
  const win = goal.outlook?.handovers[0];
  if (!win || galaxy.clock.paused) return undefined;
  return { text: `${goal.name} is yours at cycle ${win.cycle}. A higher speed brings it sooner.` };
}

/** Teaches that one planet in the enemy capital's system makes all aid there count in full. */
function onFirstPlanetBeside(capital: Planet, galaxy: Galaxy): Advice | undefined {
  const { you, planets } = galaxy;
  const neighbours = planets.filter(
    (each) => each.systemId === capital.systemId && each !== capital,
  );
  const target = neighbours.find((each) => each.aid[you] > 0) ?? cheapest(neighbours, you);
  if (!target) return undefined;
  return {
    text: `Your aid to ${capital.name}, the enemy capital, counts only ${percent(capital.aidPercent[you])} until you own a planet in its system. Win ${target.name} first, and it counts in full.`,
    action: aid('Aid it', target, mostAidFor(galaxy, target)),
  };
}

function onClock({ clock, cycle }: Galaxy): Advice | undefined {
  if (!clock.paused && !(cycle === 0 && clock.mode === 'lockstep')) return undefined;
  const how = clock.paused
    ? 'Resume the clock'
    : clock.cyclesPerTurn
      ? 'End your turn'
      : 'Move the clock on';
  return { text: `Your orders need time. ${how}, at the top of the screen.` };
}

function onWinningByForce(galaxy: Galaxy): Advice | undefined {
  const { you, factions } = galaxy;
  const yard = idlePlanets(galaxy).find((planet) => planet.buildings.factory > 0);
  if (yard && freeOf(galaxy) >= 2 * WORTHWHILE) {
    return {
      text: `The factories of ${yard.name} stand idle. Ships guard your planets and take others.`,
      action: build('Build a ship', yard),
    };
  }
  if (fleetsOf(galaxy, you).length === 0) return undefined;
  return {
    text: 'Take the enemy capital to win: with a fleet, or with more aid than the enemy can match.',
    action: { label: 'Look at it', planetId: factions[enemyOf(you)].capitalId },
  };
}
