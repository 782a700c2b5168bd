// The strong galaxy bot's strategy:
// 1. It matches the enemy's aid to those of its planets that are barely loyal.
// 2. Materials are a capacity and not a stock, so any that lie free are wasted. It builds every mine
//    that it can, and demolishes idle factories and its colonies' defences. The rest goes as aid to
//    the planets with the most deposits for the price, the enemy's too.
// 3. With three times the enemy's output, it builds ships and gathers them at its capital.
// 4. It sends them all when they would take the enemy's capital with every enemy ship at home.
import type { Schemas } from '../../src/client/index.js';

export type Galaxy = Schemas['Galaxy'];
export type Planet = Schemas['Planet'];
export type Fleet = Schemas['Fleet'];
export type Rules = Schemas['GalaxyRules'];
export type Order = Schemas['OrdersRequest']['orders'][number];
type Forecast = (ours: Fleet[], target: Planet, theirs: Fleet[]) => boolean | Promise<boolean>;

export const WARSHIP = 'lancer';
/** The cycles for which it plans its aid. This is one turn in the arena. */
export const PACE = 10;
/** It builds ships only while its output is this many times the enemy's. */
const LEAD = 3;

export const isFarAhead = ({ factions, you }: Galaxy): boolean =>
  factions[you].materials.output > LEAD * factions[you === 'red' ? 'blue' : 'red'].materials.output;

/** Keeps its planets loyal, sets the idle ones to work, and sends what is left as aid. */
export function economy(galaxy: Galaxy, rules: Rules): Order[] {
  const { planets, factions, you } = galaxy;
  const enemy = you === 'red' ? 'blue' : 'red';
  const prices = new Map([...rules.buildings, ...rules.ships].map((it) => [it.id, it.materials]));
  const { materials } = factions[you];
  const owned = planets.filter((p) => p.status === 'owned' && p.controller === you);

  // Aid is given anew each turn. Count what the orders spend, so that none is refused.
  const orders: Order[] = [];
  let free = materials.free + materials.usedBy.aid;
  for (const { id, aid } of planets) {
    if (aid[you] > 0) orders.push({ type: 'aid', planetId: id, materials: 0 });
  }

  // Above 75% loyalty a planet is ours, and from 25% it is no longer the enemy's.
  const unitsToGoal = ({ controller, loyalty }: Planet) =>
    (Math.max(0, (controller === enemy ? 30 : 78) - loyalty[you]) * loyalty.totalUnits) / 100;
  // Where we own no planet of the system, only a share of our aid counts.
  const costOf = (units: number, planet: Planet) => (100 * units) / planet.aidPercent[you];
  /** By default it sends enough to reach the goal within `PACE`, and to cancel the enemy's aid. */
  function send(planet: Planet, units = unitsToGoal(planet) / PACE + planet.aidUnits[enemy]) {
    const amount = Math.min(free, Math.ceil(costOf(units, planet)));
    if (amount <= 0) return;
    orders.push({ type: 'aid', planetId: planet.id, materials: amount });
    free -= amount;
  }

  // Planets that are barely loyal are held first, and building comes next.
  for (const planet of owned) if (planet.loyalty[you] < 85) send(planet);
  for (const planet of owned.filter(({ project }) => !project)) {
    const item = projectFor(planet, isFarAhead(galaxy));
    const price = prices.get(item ?? '') ?? Infinity;
    const building = spareBuilding(planet, item);
    if (building) orders.push({ type: 'demolish', planetId: planet.id, building });
    if (!item || price > free) continue;
    orders.push({ type: 'build', planetId: planet.id, item });
    free -= price;
  }

  // The most deposits for the least aid come first. The enemy's capital gets the rest.
  const perDeposit = (p: Planet) => costOf(unitsToGoal(p), p) / p.deposits;
  const others = planets.filter(
    (p) => !owned.includes(p) && !p.capitalOf && p.status !== 'rebellion',
  );
  for (const planet of others.sort((a, b) => perDeposit(a) - perDeposit(b))) send(planet);
  for (const planet of planets) if (planet.capitalOf === enemy) send(planet, Infinity);
  return orders;
}

function projectFor({ freeSlots, freeDeposits, buildings }: Planet, atWar: boolean) {
  // A factory pays for itself where many mines remain to be built.
  if (buildings.factory === 0 && freeDeposits >= 5 && freeSlots > freeDeposits) return 'factory';
  if (freeSlots > 0 && freeDeposits > 0) return 'mine';
  if (!atWar) return undefined;
  if (freeSlots > 0 && buildings.factory < 2) return 'factory';
  return buildings.factory > 0 ? WARSHIP : undefined;
}

/** Defences that came with a planet, and factories with no work, take materials that aid can use. */
function spareBuilding({ buildings, capitalOf }: Planet, project: string | undefined) {
  if (buildings.defence > 0 && !capitalOf) return 'defence';
  return buildings.factory > 0 && !project ? 'factory' : undefined;
}

/** Gathers new ships at home, and sends them all at once when they are enough. */
export async function attack(
  { planets, fleets, factions, you }: Galaxy,
  wouldWin: Forecast,
): Promise<Order[]> {
  const home = factions[you].capitalId;
  const target = planets.find(({ capitalOf }) => capitalOf && capitalOf !== you);
  if (!target) return [];
  const send = (some: Fleet[], planetId: string): Order[] =>
    some.map(({ id }) => ({ type: 'dispatch', fleetId: id, planetId }));

  const ours = fleets.filter(({ faction, planetId }) => faction === you && planetId);
  const gathered = ours.filter(({ planetId }) => planetId === home);
  const strays = ours.filter(({ planetId }) => planetId !== home && planetId !== target.id);
  const enemies = fleets.filter(({ faction }) => faction !== you);
  const sails = await wouldWin(gathered, target, enemies);
  return [...send(strays, home), ...send(sails ? gathered : [], target.id)];
}
