import { adviceFor } from '../../../web/src/galaxy/panel/advice.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { aid, build } from './orders.js';
import { duel, importSave, planetOf, start } from './seat.js';
import { asVersion1 } from './version-1.js';

const server = useServer();
let ada, rules;
beforeAll(async () => {
  ada = await register(server);
  rules = await ada.ok('GET', '/v1/rules/galaxy');
});

/** Does only what the advice says, and lets `cycles` pass whenever it names no order. */
async function follow(seat, cycles) {
  const texts = [];
  let galaxy = seat.opening;
  while (!galaxy.winner && galaxy.cycle < 2000) {
    const { text, action } = adviceFor(galaxy, rules);
    texts.push(text);
    if (!action?.draft) galaxy = await seat.advance({ cycles });
    else {
      const { type, planetId, materials } = action.draft;
      const order = type === 'aid' ? aid(planetId, materials) : build(planetId, 'mine');
      ({ galaxy } = await seat.give([order]));
    }
  }
  return { galaxy, texts: texts.join('\n') };
}

it.each([20, 100])(
  'wins the first stage by following the browser’s advice every %i cycles',
  async (cycles) => {
    const { galaxy, texts } = await follow(await start(ada, { stage: 'first-light' }), cycles);
    expect(galaxy).toMatchObject({ winner: 'red', endReason: 'capital-defected' });
    expect(texts).toMatch(/counts only 50% until you own a planet in its system[^]*Send all your/);
  },
);

it('goes straight for the enemy capital under version 1 of the rules', async () => {
  const fresh = await start(ada, { stage: 'first-light' });
  const old = await importSave(ada, asVersion1(await fresh.read('/export')));
  const { galaxy, texts } = await follow(old, 20);
  expect(galaxy).toMatchObject({ winner: 'red', endReason: 'capital-defected' });
  expect(texts).not.toContain('counts only');
});

it('matches the enemy’s aid in effect, and in full if it is about to win a neighbour', async () => {
  const { red, blue } = await duel(ada, await register(server));
  async function takeAdvice() {
    const { planetId, materials } = adviceFor(await red.read(), rules).action.draft;
    const { galaxy } = await red.give([aid(planetId, materials)]);
    return [planetId, materials, planetOf(galaxy, planetId).outlook.handovers.length > 0];
  }
  await blue.give([aid('colony', 400), aid('near', 200)]);
  expect(await takeAdvice()).toEqual(['colony', 200, true]);
  expect(await takeAdvice()).toEqual(['colony', 400, false]);
});
