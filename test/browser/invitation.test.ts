import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('warns both players of a forfeit, tells the host at home, and leads both back', async () => {
  const ada = await site.player();
  await ada.open('new-galaxy');
  await ada.role('radio', 'A friend').check();
  await ada.role('radio', 'Lock-step').check();
  await ada.field('Seconds allowed for a turn').fill('600');
  await ada.sees(/10 minutes.*loses the war/);
  await ada.button('Start the war').click();
  const link = await ada.field('Invite link').inputValue();
  await ada.page.goto(link);
  await ada.sees('This is your own invitation');
  await ada.open();
  await ada.sees('Waiting for an opponent');

  const bob = await site.player('Bob', PHONE);
  await bob.page.goto(link);
  await bob.sees(/10 minutes.*loses the war/);
  await bob.inspect('invitation-phone');
  await bob.button('Join the war').click();
  await bob.button('Menu').waitFor();
  await bob.api('POST', `${bob.gamePath}/advance`, { cycles: 1 });
  await ada.sees(/Your turn: play by .*, or forfeit/);

  await bob.page.goto(link);
  await bob.role('link', 'Go to the war').click();
  await bob.button('Menu').waitFor();
});

it('sets up turns, a time bank and fog, tells the guest, and explains the locks', async () => {
  const ada = await site.player();
  await ada.open('new-galaxy');
  for (const name of ['A friend', 'Turns', 'Fog of war']) await ada.role('radio', name).check();
  await ada.field('Cycles in a turn').fill('25');
  await ada.field('Seconds allowed for a turn').fill('120');
  await ada.field('Time bank for the whole war, in seconds').fill('3600');
  await ada.inspect('new-duel');
  await ada.button('Start the war').click();
  const link = await ada.field('Invite link').inputValue();
  expect((await ada.game()).setup).toMatchObject({
    visibility: 'fog',
    clock: { mode: 'lockstep', cyclesPerTurn: 25, turnTimeoutSeconds: 120, bankSeconds: 3600 },
  });

  const bob = await site.newVisitor(PHONE);
  await bob.page.goto(link);
  await bob.register('Bob');
  for (const text of ['Turns of 25 cycles', 'Fog of war', /2 minutes a turn.*bank of 1 hour/]) {
    await bob.sees(text);
  }
  await bob.inspect('duel-invitation-phone');
  await bob.button('Join the war').click();

  await bob.button('Menu').click();
  await bob.sees('cannot be exported');
  expect(await bob.button('Export').isDisabled()).toBe(true);
  await bob.inspect('duel-menu-phone');
  await bob.button('Close').click();
  await bob.button('Replay').click();
  await bob.sees('once this war has ended');
  await ada.api('POST', `${ada.gamePath}/resign`);
  await bob.button('Play on from here').waitFor();
});

it('starts a war against the strongest computer', async () => {
  const ada = await site.player();
  await ada.open('new-galaxy');
  await ada.role('radio', 'Master').check();
  await ada.button('Start the war').click();
  await ada.button('Menu').click();
  await ada.sees('Computer, master');
});
