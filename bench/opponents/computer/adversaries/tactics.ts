import { RULES } from '../../../../src/engine/galaxy/index.js';
import { type AidPlan, send, unitsUpTo } from './aid.js';
import { apart, type PlanetView, total, type Turn, valueOf } from './turn.js';

/** An idea that a script's numbers cannot express. It has the first claim on materials, after the mines. */
export type Tactic = (turn: Turn, aid: AidPlan) => void;

/** Turns every colony that it can before the enemy's next orders, and queues all its own mines. */
export const snipe: Tactic = (turn, aid) => {
  const { view, enemy, script, cyclesPerTurn = script.pace } = turn;
  const colonies = view.planets
    .filter((p) => p.controller === enemy && p.status === 'owned' && !p.capitalOf)
    .sort((a, b) => valueOf(b) - valueOf(a));
  for (const planet of colonies) {
    const needed = planet.aid[enemy] + unitsUpTo(26, planet, turn) / cyclesPerTurn;
    if (needed <= turn.spare) send(turn, aid, planet, needed, 100);
  }
  for (const { id: planetId, project, freeDeposits, freeSlots } of turn.owned) {
    if (project?.item !== 'mine') continue;
    for (let left = Math.min(freeDeposits, freeSlots); left > 0; left--)
      turn.give({ type: 'build', planetId, item: 'mine', queue: true });
  }
};

/** It keeps at most one squatter per this much output. */
const OUTPUT_PER_SQUATTER = 600;

/** Conquers the neutral planets that the enemy has paid most for, each with one cheap ship, before it owns them. */
export const squat: Tactic = (turn) => {
  const { view, me, enemy, capital, script } = turn;
  const type = RULES.ships[script.ship]!;
  const fleets = view.fleets.filter(({ faction }) => faction === me);
  const targets = view.planets
    .filter((p) => !p.controller && p.buildings.defence === 0 && p.loyalty[enemy] > 52)
    .filter((p) => turn.fleetsFor(p, me).length + turn.fleetsFor(p, enemy).length === 0)
    .sort((a, b) => b.loyalty[enemy] * valueOf(b) - a.loyalty[enemy] * valueOf(a));
  for (const planet of turn.owned) {
    for (const { id: fleetId, journey, ships } of turn.fleetsFor(planet, me)) {
      const target = journey ? undefined : targets.shift();
      if (!target) continue;
      const shipIds = [ships[0]!.id];
      turn.give({ type: 'dispatch', fleetId, planetId: target.id, shipIds, conquer: true });
    }
  }
  const ships = total(fleets, (fleet) => fleet.ships.length);
  const hasRoom = ships + 1 <= view.factions[me].materials.output / OUTPUT_PER_SQUATTER;
  if (targets.length > 0 && hasRoom && capital.buildings.factory > 0)
    turn.build(capital, type.id, type.materials);
};

/** The output from which it arms, the factories that it builds for that, and the fleet that beats one defence. */
const AMBUSH = { output: 2400, factories: 4, shipsPerDefence: 1400 };

/** Builds a fleet on its colony nearest to the enemy's capital, and strikes as soon as that would win. */
export const ambush: Tactic = (turn) => {
  const { view, me, enemy, script } = turn;
  if (view.factions[me].materials.output < AMBUSH.output) return;
  const target = view.planets.find(({ capitalOf }) => capitalOf === enemy)!;
  const hasRoom = (planet: PlanetView) => planet.size - planet.deposits >= AMBUSH.factories;
  const [base] = turn.owned.filter(hasRoom).sort((a, b) => apart(a, target) - apart(b, target));
  const { id, materials } = RULES.ships[script.ship]!;
  if (base!.buildings.factory < AMBUSH.factories) turn.build(base!, 'factory', 100);
  else turn.build(base!, id, materials);
  turn.reserved.add(base!);

  const guards = total(turn.fleetsFor(target, enemy), (fleet) => fleet.materials);
  const needed = (target.buildings.defence + 0.5) * AMBUSH.shipsPerDefence + guards;
  for (const fleet of view.fleets) {
    if (fleet.faction !== me || fleet.journey || fleet.planetId === target.id) continue;
    const to = fleet.materials >= needed ? target : base!;
    turn.give({ type: 'dispatch', fleetId: fleet.id, planetId: to.id });
  }
};
