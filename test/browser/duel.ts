import { arena } from '../e2e/galaxy/arena.js';
import { asVersion1 } from '../e2e/galaxy/version-1.js';
import { register } from '../support/client.js';

/** Opens a duel in Ada's browser. Her opponent, Bob, plays through the API alone. */
export async function startDuel(site, { rulesVersion, ...setup }, device = {}) {
  const ada = await site.player('Ada', device);
  const request = {
    map: arena(),
    opponent: { kind: 'player' },
    clock: { mode: 'lockstep' },
    ...setup,
  };
  const { inviteCode } = await (rulesVersion === 1
    ? startVersion1(ada, request)
    : ada.start('galaxies', request));
  const path = ada.gamePath;
  const client = await register(ada, 'Bob');
  const bob = { api: (method, to, body) => client.ok(method, `/v1/${to}`, body) };
  await bob.api('POST', `${path}/join`, { inviteCode });
  await ada.field('Invite link').waitFor({ state: 'detached' });

  const give = (player, orders) => player.api('POST', `${path}/orders`, { orders });
  async function run(cycles) {
    await bob.api('POST', `${path}/advance`, { cycles });
    return ada.api('POST', `${path}/advance`, { cycles });
  }
  return { ada, bob, give, run };
}

async function startVersion1(ada, request) {
  const { id } = await ada.api('POST', 'galaxies', request);
  const save = asVersion1(await ada.api('GET', `galaxies/${id}/export`));
  const galaxy = await ada.api('POST', 'galaxies/import', save);
  await ada.open(`galaxies/${galaxy.id}`);
  await ada.button('Menu').waitFor();
  return galaxy;
}
