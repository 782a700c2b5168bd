import { Battle } from '../battle/battle.js';
import { type Engagement, engagementAt } from '../battle/engagement.js';
import { fightRound } from '../battle/fight.js';
import { Force } from '../battle/force.js';
import type { BattleResult, GalaxyEvent } from '../events.js';
import { type Faction, FACTIONS, type PerFaction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';
import { handOver } from './hand-over.js';

/** G24, G31 to G34: abandoned occupations end, and every contested planet sees one round. */
export function battles(galaxy: Galaxy, events: GalaxyEvent[]): void {
  for (const planet of galaxy.planets) {
    if (planet.occupied && !galaxy.hasOccupier(planet)) {
      events.push(handOver(planet, planet.rightfulOwner, 'withdrawal'));
    }
    if (!planet.battle && !planet.orbit.red.hasShips && !planet.orbit.blue.hasShips) continue;
    const roles = engagementAt(planet);
    if (planet.battle && !planet.battle.isBetween(roles)) events.push(end(planet, 'broken-off'));
    if (roles) fightAt(galaxy, planet, roles, events);
  }
}

function fightAt(galaxy: Galaxy, planet: Planet, roles: Engagement, events: GalaxyEvent[]): void {
  if (!planet.battle) events.push({ type: 'battle-started', planetId: planet.id, roles });
  const battle = (planet.battle ??= new Battle(roles));
  // G33: if one fleet has the order to conquer, all of its faction's fleets here get it.
  for (const faction of FACTIONS) {
    const presence = planet.orbit[faction];
    if (presence.conquering) presence.conquering = true;
  }

  const red = forceOf(planet, 'red', roles);
  const blue = forceOf(planet, 'blue', roles);
  fightAndTally(planet, battle, { red, blue });
  planet.foughtAt = galaxy.cycle;
  removeDestroyedFleets(galaxy, planet, events);

  if (red.isStanding && blue.isStanding) return;
  if (!red.isStanding && !blue.isStanding) {
    events.push(end(planet, 'draw'));
    return;
  }
  const victor = red.isStanding ? 'red' : 'blue';
  events.push(end(planet, roles[victor] ? victor : 'neutral'));
  // G32: beating the enemy's ships over a neutral planet does not take the planet.
  const beatTheGarrison = (red.isStanding ? blue : red).garrison !== null;
  if (beatTheGarrison) events.push(take(galaxy, planet, victor));
}

/** If the faction has no role in the battle, the neutral planet fights in its place. */
function forceOf(planet: Planet, faction: Faction, roles: Engagement): Force {
  const role = roles[faction];
  if (!role) return new Force('defender', [], planet.garrison);
  const garrison = planet.controller === faction ? planet.garrison : null;
  return new Force(role, planet.orbit[faction].fleets, garrison);
}

function fightAndTally(planet: Planet, battle: Battle, { red, blue }: PerFaction<Force>): void {
  const before = { red: red.shipCount, blue: blue.shipCount, defences: planet.garrison.defences };
  fightRound(red, blue);
  battle.rounds++;
  battle.shipsLost.red += before.red - red.shipCount;
  battle.shipsLost.blue += before.blue - blue.shipCount;
  battle.defencesLost += before.defences - planet.garrison.defences;
}

function removeDestroyedFleets(galaxy: Galaxy, planet: Planet, events: GalaxyEvent[]): void {
  for (const faction of FACTIONS) {
    for (const fleet of planet.orbit[faction].fleets.filter(({ isEmpty }) => isEmpty)) {
      galaxy.fleets.disbandIfEmpty(fleet);
      events.push({ type: 'fleet-destroyed', faction, planetId: planet.id, fleetId: fleet.id });
    }
  }
}

function end(planet: Planet, result: BattleResult): GalaxyEvent {
  const tally = planet.battle!.snapshot();
  planet.battle = null;
  return { type: 'battle-ended', planetId: planet.id, result, ...tally };
}

/** G22, G24, G31: the winner liberates the planet if it is loyal to them, and otherwise conquers it. */
function take(galaxy: Galaxy, planet: Planet, victor: Faction): GalaxyEvent {
  const { loyalty } = planet;
  if (planet.occupied && loyalty.favoured === victor) return handOver(planet, victor, 'liberation');
  loyalty.shift(victor, -galaxy.rules.constants.conquestPercent * loyalty.unitsPerPercent);
  return handOver(planet, victor, 'conquest');
}
