// Wins a war in lock-step: it wins over neutral planets with aid, mines them, and builds a fleet
// that sails when the battle simulator says that it will take the enemy's capital.
//
//   npx tsx examples/galaxy-bot.ts [easy|normal|hard] [seed]
import { ok, signIn, type Schemas } from './api.js';

type Galaxy = Schemas['Galaxy'];
type Planet = Schemas['Planet'];
type Fleet = Schemas['Fleet'];
type Order = Schemas['OrdersRequest']['orders'][number];

const WARSHIP = 'lancer';
/** Until this cycle it only grows. From then on, ships come before aid. */
const WAR_BEGINS = 500;
/** The fleet sails when this share of it would win, since the enemy builds while it travels. */
const CAUTION = 0.7;

const [level = 'easy', seed] = process.argv.slice(2);
const api = await signIn('Galaxy bot');
const rules = await ok(api.GET('/v1/rules/galaxy'));
const prices = new Map([...rules.buildings, ...rules.ships].map((it) => [it.id, it.materials]));

let galaxy = await ok(
  api.POST('/v1/galaxies', {
    body: {
      seed: seed ? Number(seed) : undefined,
      opponent: { kind: 'computer', level },
      clock: { mode: 'lockstep' },
    },
  }),
);
console.log(`Galaxy ${galaxy.id}, seed ${galaxy.seed}, against ${level}`);

while (galaxy.status === 'playing') {
  // A whole turn: give the orders, then let time run until there is something to decide.
  const turn = await ok(
    api.POST('/v1/galaxies/{id}/orders', {
      params: { path: { id: galaxy.id } },
      body: {
        orders: [...economy(galaxy), ...(await attack(galaxy))],
        advance: 50,
        stopOnReport: ['build.completed', 'planet.gained', 'battle.ended'],
      },
    }),
  );
  for (const { at, type, text } of turn.reports.items) {
    if (/^(planet\.(gained|lost)|battle|game)/.test(type)) console.log(`${at}: ${text}`);
  }
  galaxy = turn.galaxy;
}
console.log(
  `The bot ${galaxy.winner === galaxy.you ? 'won' : 'did not win'} at cycle ${galaxy.cycle}.`,
);

/** Sets every idle planet to work, and sends what is left as aid. */
function economy({ cycle, planets, factions, you }: Galaxy): Order[] {
  const { materials } = factions[you];
  const orders: Order[] = [];
  // A list of orders is all or nothing, so count what it spends. Aid is given anew each turn.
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
async function attack({ planets, fleets, factions, you }: Galaxy): Promise<Order[]> {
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

/** Assumes the worst: that every enemy ship is back in time to defend. */
async function wouldWin(ours: Fleet[], target: Planet, theirs: Fleet[]): Promise<boolean> {
  const count = Math.floor(CAUTION * ours.flatMap(({ ships }) => ships).length);
  if (count === 0) return false;
  const ships: Record<string, number> = {};
  for (const { type } of theirs.flatMap((fleet) => fleet.ships))
    ships[type] = (ships[type] ?? 0) + 1;

  const attacker = { ships: { [WARSHIP]: count } };
  const defender = { ships, defences: target.buildings.defence, planetSize: target.size };
  const { winner } = await ok(api.POST('/v1/battles/simulate', { body: { attacker, defender } }));
  return winner === 'attacker';
}
