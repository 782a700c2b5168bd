import { arena } from '../e2e/galaxy/arena.js';
import { register } from '../support/client.js';

/** Opens a duel in Ada's browser. Her opponent, Bob, plays through the API alone. */
export async function startDuel(site, setup, device = {}) {
  const ada = await site.player('Ada', device);
  const { inviteCode } = await ada.start('galaxies', {
    map: arena(),
    opponent: { kind: 'player' },
    clock: { mode: 'lockstep' },
    ...setup,
  });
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
