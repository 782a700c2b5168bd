import type { Handover, Outlook } from './dto/planet.dto.js';
import type { GalaxyEvent } from './events.js';
import { FACTIONS } from './faction.js';
import type { Galaxy } from './galaxy.js';
import { Planet } from './planet.js';
import { loyalty, redUnitsPerCycle } from './steps/loyalty.js';
import { ownership } from './steps/ownership.js';

/**
 * Runs the loyalty and ownership steps on a copy of the planet. Cycles in which loyalty only drifts
 * are skipped, so this takes a few steps however far away the changes are.
 *
 * @returns null if nothing moves the planet's loyalty, or the game is over
 */
export function outlookOf(galaxy: Galaxy, original: Planet): Outlook | null {
  if (galaxy.outcome || !(original.aid.red ?? original.aid.blue ?? original.occupied)) return null;

  const { rules } = galaxy;
  const planet = copyOf(galaxy, original);
  const handovers: Handover[] = [];
  if (isAbandoned(galaxy, original)) planet.passTo(planet.rightfulOwner, false);
  const outlook: Outlook = {
    redUnitsPerCycle: redUnitsPerCycle(planet, rules.constants),
    handovers,
    aidEndsAt: { red: null, blue: null },
  };

  for (let cycle = galaxy.cycle + 1; cycle <= galaxy.setup.maxCycles;) {
    const events: GalaxyEvent[] = [];
    loyalty({ rules, planets: [planet] }, events);
    ownership({ planets: [planet] }, events);
    for (const event of events) {
      if (event.type === 'aid-fulfilled') outlook.aidEndsAt[event.faction] = cycle;
    }
    const { status, controller, capitalOf } = planet;
    const before = handovers.at(-1) ?? original;
    if (status !== before.status || controller !== before.controller) {
      handovers.push({ cycle, status, controller });
    }
    if (capitalOf && controller !== capitalOf) break;

    const rate = redUnitsPerCycle(planet, rules.constants);
    const wait = cyclesToNextThreshold(planet, rate);
    if (wait === Infinity) break;
    planet.loyalty.shift('red', rate * (wait - 1));
    cycle += wait;
  }
  return outlook;
}

function copyOf({ rules }: Galaxy, original: Planet): Planet {
  const { id, x, y, size, deposits, capitalOf } = original;
  const site = { id, x, y, size, deposits, capitalOf: capitalOf ?? undefined };
  const planet = new Planet(rules.constants, original.systemId, site);
  planet.passTo(original.controller, original.occupied);
  planet.loyalty.redUnits = original.loyalty.redUnits;
  Object.assign(planet.aid, original.aid);
  return planet;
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
