import { makeRoom } from './building.js';
import { type PlanetView, type Turn, valueOf } from './turn.js';

export type AidPlan = Map<PlanetView, { materials: number; untilPercent: number }>;

/** It answers aid to its capital once the capital would defect within this many cycles. */
const CAPITAL_ALARM = 40;
/** It pushes an enemy colony this far, in percent of loyalty to itself. */
const SUBVERTED = 30;

export function unitsUpTo(percent: number, { loyalty }: PlanetView, { me }: Turn): number {
  return ((percent - loyalty[me]) * loyalty.totalUnits) / 100;
}

export function send(
  turn: Turn,
  plan: AidPlan,
  to: PlanetView,
  wanted: number,
  until: number,
): void {
  const more = Math.min(Math.ceil(wanted), turn.spare);
  if (more <= 0) return;
  turn.spare -= more;
  plan.set(to, { materials: more + (plan.get(to)?.materials ?? 0), untilPercent: until });
}

export function saveCapital(turn: Turn, plan: AidPlan): void {
  const theirs = turn.capital.aid[turn.enemy];
  if (-unitsUpTo(25, turn.capital, turn) >= theirs * CAPITAL_ALARM) return;
  makeRoom(turn, theirs);
  send(turn, plan, turn.capital, theirs, 100);
}

export function spendOnAid(turn: Turn, plan: AidPlan): void {
  const { script, enemy, view } = turn;
  for (const planet of turn.owned) {
    const theirs = planet.aid[enemy];
    const isInDanger = -unitsUpTo(75, planet, turn) < theirs * script.counterWithin;
    if (!planet.capitalOf && isInDanger) send(turn, plan, planet, theirs, script.loyalty);
  }
  const goals = view.planets.flatMap((planet) => goalAt(turn, planet) ?? []);
  for (const { planet, units, until } of goals.sort((a, b) => b.score - a.score)) {
    send(turn, plan, planet, units / Math.max(5, script.pace) + planet.aid[enemy], until);
  }
  send(
    turn,
    plan,
    view.planets.find(({ capitalOf }) => capitalOf === enemy)!,
    turn.spare,
    100,
  );
}

interface Goal {
  planet: PlanetView;
  units: number;
  until: number;
  score: number;
}

function goalAt(turn: Turn, planet: PlanetView): Goal | null {
  const { script, cycle, me, enemy } = turn;
  if (planet.capitalOf || planet.status === 'rebellion') return null;
  const until = planet.controller === enemy ? SUBVERTED : script.loyalty;
  const units = unitsUpTo(until, planet, turn);
  const isOurs = planet.controller === me;
  if (!isOurs && cycle >= script.capitalAidFrom) return null;
  const ofOthers = planet.controller ? script.subversion : +(cycle < script.expandUntil);
  const weight = isOurs ? +(planet.loyalty[me] < script.loyalty - 1) : ofOthers;
  if (weight === 0 || units <= 0) return null;
  if (!planet.controller && planet.fleetIds.length > 0) return null;
  return { planet, units, until, score: (weight * valueOf(planet)) / units };
}

/**
 * Shows no aid on enemy planets in the cycles in which the computer may look. In a galaxy with turns,
 * the aid gets an `untilPercent` that ends it just before the next stop.
 */
export function hideAid(turn: Turn, plan: AidPlan): void {
  const { cyclesPerTurn } = turn;
  for (const [planet, aid] of plan) {
    if (planet.controller !== turn.enemy) continue;
    if (cyclesPerTurn) {
      const gain = (100 * aid.materials * (cyclesPerTurn - 1)) / planet.loyalty.totalUnits;
      aid.untilPercent = Math.min(100, planet.loyalty[turn.me] + gain);
    } else if (turn.cycle % turn.script.blinkPeriod === 0) plan.delete(planet);
  }
}

/** Lowers aid, starts the builds, and then raises aid. */
export function commit(turn: Turn, plan: AidPlan): void {
  const { me, view } = turn;
  const change = (planet: PlanetView) => (plan.get(planet)?.materials ?? 0) - planet.aid[me];
  const aid = (planet: PlanetView) =>
    turn.give({ type: 'aid', planetId: planet.id, materials: 0, ...plan.get(planet) });
  for (const planet of view.planets) if (change(planet) < 0) aid(planet);
  for (const [{ id }, item] of turn.builds) turn.give({ type: 'build', planetId: id, item });
  for (const planet of plan.keys()) if (change(planet) > 0) aid(planet);
}
