// Wins over neutral planets with aid, mines them, and builds one fleet to take the enemy's capital.
import type { Schemas } from '../../src/client/index.js';

export type Galaxy = Schemas['Galaxy'];
export type Planet = Schemas['Planet'];
export type Fleet = Schemas['Fleet'];
export type Rules = Schemas['GalaxyRules'];
type Order = Schemas['OrdersRequest']['orders'][number];
type Forecast = (ours: Fleet[], target: Planet, theirs: Fleet[]) => boolean | Promise<boolean>;

export const WARSHIP = 'lancer';
/** Until this cycle it only grows. From then on, ships come before aid. */
const WAR_BEGINS = 500;

/** Sets every idle planet to work, and sends what is left as aid. */
export function economy({ cycle, planets, factions, you }: Galaxy, rules: Rules): Order[] {
  const prices = new Map([...rules.buildings, ...rules.ships].map((it) => [it.id, it.materials]));
  const { materials } = factions[you];
  const orders: Order[] = [];
  // Count what the orders spend, so that none is refused. Aid is given anew each turn.
  let free = materials.free + materials.usedBy.aid;

  for (const { id, aid } of planets) {
    if (aid[you] > 0) orders.push({ type: 'aid', planetId: id, materials: 0 });
  }
  for (const planet of planets) {
    if (planet.status !== 'owned' || planet.controller !== you) continue;
    // Defences that came with a planet take up materials, and could cause a shortage.
    if (planet.buildings.defence > 0 && !planet.capitalOf && !planet.inBattle) {
      orders.push({ type: 'demolish', planetId: planet.id, building: 'defence' });
    }
    const item = projectFor(planet, cycle >= WAR_BEGINS);
    const price = prices.get(item ?? '');
    if (planet.project || !item || !price || price > free) continue;
    orders.push({ type: 'build', planetId: planet.id, item });
    free -= price;
  }

  // The most deposits for the least aid: a planet is ours once it is over 75% loyal.
  const cost = (p: Planet) => (p.size * (76 - p.loyalty[you])) / p.deposits;
  const neutrals = planets.filter(({ status }) => status === 'neutral');
  const [bargain] = neutrals.sort((a, b) => cost(a) - cost(b));
  if (bargain && free > 0) orders.push({ type: 'aid', planetId: bargain.id, materials: free });
  return orders;
}

function projectFor({ freeSlots, freeDeposits, buildings }: Planet, atWar: boolean) {
  if (freeSlots > 0 && freeDeposits > 0) return 'mine';
  if (!atWar) return undefined;
  if (freeSlots > 0 && buildings.factory < 2) return 'factory';
  return buildings.factory > 0 ? WARSHIP : undefined;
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
