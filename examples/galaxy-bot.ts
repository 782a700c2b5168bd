// Wins a war in lock-step through the API, with the strategy of bots/galaxy-strategy.ts. Its fleet
// sails when the battle simulator says that it will take the enemy's capital.
//
//   npx tsx examples/galaxy-bot.ts [easy|normal|hard] [seed]
//
// It plays on the server at STARMAZE_URL (default: http://localhost:3000), as the owner of
// STARMAZE_TOKEN. Without a token it registers, with REGISTRATION_KEY if the server needs one.
import { bodyOf, signIn } from './api.js';
import { attack, economy, PACE, WARSHIP, type Fleet, type Planet } from './bots/galaxy-strategy.js';

/** The fleet sails when this share of it would win, since the enemy builds while it travels. */
const CAUTION = 0.7;

const [level = 'easy', seed] = process.argv.slice(2);
const api = await signIn('Galaxy bot');
const rules = await bodyOf(api.GET('/v1/rules/galaxy'));

let galaxy = await bodyOf(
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
  const turn = await bodyOf(
    api.POST('/v1/galaxies/{id}/orders', {
      params: { path: { id: galaxy.id } },
      body: {
        orders: [...economy(galaxy, rules), ...(await attack(galaxy, wouldWin))],
        advance: PACE,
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

/** Assumes the worst: that every enemy ship is back in time to defend. */
async function wouldWin(ours: Fleet[], target: Planet, theirs: Fleet[]): Promise<boolean> {
  const count = Math.floor(CAUTION * ours.flatMap(({ ships }) => ships).length);
  if (count === 0) return false;
  const ships: Record<string, number> = {};
  for (const { type } of theirs.flatMap((fleet) => fleet.ships))
    ships[type] = (ships[type] ?? 0) + 1;

  const attacker = { ships: { [WARSHIP]: count } };
  const defender = { ships, defences: target.buildings.defence, planetSize: target.size };
  const { winner } = await bodyOf(
    api.POST('/v1/battles/simulate', { body: { attacker, defender } }),
  );
  return winner === 'attacker';
}
