import type { Handover, Outlook } from './dto/planet.dto.js';
import type { GalaxyEvent } from './events.js';
import { FACTIONS } from './faction.js';
import type { Galaxy } from './galaxy.js';
import { Planet } from './planet.js';
import { loyalty, redUnitsPerCycle } from './steps/loyalty.js';
import { ownership } from './steps/ownership.js';

/**
 * Runs the loyalty and ownership steps on a copy of the planet's system, since a neighbour that changes
 * hands can change what aid does here (G20). Cycles in which loyalty only drifts are skipped, so this
 * takes a few steps however far away the changes are.
 *
 * @returns null if nothing moves the planet's loyalty, or the game is over
 */
export function outlookOf(galaxy: Galaxy, original: Planet): Outlook | null {
  if (galaxy.outcome || !isInFlux(original)) return null;

  const { rules } = galaxy;
  const planets = copiesInFlux(galaxy, original.system);
  const planet = planets.find(({ id }) => id === original.id)!;
  const rateOf = (each: Planet) => redUnitsPerCycle(each, rules.constants);
  const handovers: Handover[] = [];
  const outlook: Outlook = {
    redUnitsPerCycle: rateOf(planet),
    handovers,
    aidEndsAt: { red: null, blue: null },
  };

  for (let cycle = galaxy.cycle + 1; cycle <= galaxy.setup.maxCycles;) {
    const events: GalaxyEvent[] = [];
    loyalty({ rules, planets }, events);
    ownership({ planets }, events);
    for (const event of events) {
      if (event.type === 'aid-fulfilled' && event.planetId === planet.id) {
        outlook.aidEndsAt[event.faction] = cycle;
      }
    }
    const { status, controller, capitalOf } = planet;
    const before = handovers.at(-1) ?? original;
    if (status !== before.status || controller !== before.controller) {
      handovers.push({ cycle, status, controller });
    }
    if (!isInFlux(planet) || (capitalOf && controller !== capitalOf)) break;

    const wait = Math.min(...planets.map((each) => cyclesToNextThreshold(each, rateOf(each))));
    if (wait === Infinity) break;
    for (const each of planets) each.loyalty.shift('red', rateOf(each) * (wait - 1));
    cycle += wait;
  }
  return outlook;
}

function isInFlux({ aid, occupied }: Planet): boolean {
  return occupied || aid.red !== null || aid.blue !== null;
}

/** Copies the system's planets whose loyalty is moving, as the next loyalty step will find them. */
function copiesInFlux(galaxy: Galaxy, originals: readonly Planet[]): Planet[] {
  const system = originals.filter((planet) => !isInFlux(planet));
  const copies = originals.filter(isInFlux).map((original) => {
    const { id, x, y, size, deposits, capitalOf } = original;
    const site = { id, x, y, size, deposits, capitalOf: capitalOf ?? undefined };
    const planet = new Planet(galaxy.rules.constants, original.systemId, system, site);
    planet.loyalty.redUnits = original.loyalty.redUnits;
    Object.assign(planet.aid, original.aid);
    if (isAbandoned(galaxy, original)) planet.passTo(planet.rightfulOwner, false);
    else planet.passTo(original.controller, original.occupied);
    return planet;
  });
  system.push(...copies);
  return copies;
}

/** G24: whether the occupier will have no ship at the planet when the next cycle's battles begin. */
function isAbandoned(galaxy: Galaxy, planet: Planet): boolean {
  const { fleets, cycle } = galaxy;
  if (!planet.occupied || galaxy.hasOccupier(planet)) return false;
  return !fleets.travelling.some(
    ({ faction, journey }) =>
      faction === planet.controller && journey?.to === planet && journey.arrivesAt <= cycle + 1,
  );
}

/** How many cycles at this rate it takes loyalty to reach a value at which a rule may apply. */
function cyclesToNextThreshold({ loyalty, aid }: Planet, redRate: number): number {
  if (redRate === 0) return Infinity;
  const { ownershipUnits, totalUnits, unitsPerPercent } = loyalty;
  const gainer = FACTIONS[redRate > 0 ? 0 : 1];
  const units = loyalty.unitsOf(gainer);
  const thresholds = [
    totalUnits - ownershipUnits,
    ownershipUnits + 1,
    (aid[gainer]?.untilPercent ?? 0) * unitsPerPercent,
  ];
  const nearest = Math.min(...thresholds.filter((threshold) => threshold > units));
  return Math.ceil((nearest - units) / Math.abs(redRate));
}
