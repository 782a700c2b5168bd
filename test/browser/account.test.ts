import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('continues a game on another device, after signing in with the token', async () => {
  const laptop = await site.player();
  await laptop.api('POST', 'maze-games', { name: 'On the train' });
  await laptop.button('Account of Ada').click();
  const token = await laptop.field('Token').inputValue();

  const phone = await site.newVisitor(PHONE);
  phone.allowError(/status of 401/);
  await phone.button('I have a token').click();
  await phone.field('Token').fill('wrong');
  await phone.button('Sign in').click();
  await phone.role('alert').waitFor();
  await phone.field('Token').fill(token);
  await phone.button('Sign in').click();
  await phone.role('link', /On the train/).click();
  await phone.button('Pass').waitFor();
});

it('keeps the account when a second tab asks for a name, or the server fails once', async () => {
  const first = await site.newVisitor();
  const second = await first.newTab();
  await second.field('Your name').fill('Bob');
  await first.register('Ada');
  await second.button('Account of Ada').waitFor();

  first.allowError(/status of 500/);
  await first.page.route('**/players/me', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await first.page.reload();
  await first.button('Try again').click();
  await first.button('Account of Ada').waitFor();
});

it('replaces the token, asks the other device for the new one, and confirms signing out', async () => {
  const laptop = await site.player();
  await laptop.button('Account of Ada').click();
  const phone = await site.newVisitor(PHONE);
  phone.allowError(/status of 401/);
  async function signInOnPhone() {
    await phone.field('Token').fill(await laptop.field('Token').inputValue());
    await phone.button('Sign in').click();
    await phone.sees('None yet.');
  }
  await phone.button('I have a token').click();
  await signInOnPhone();

  await laptop.button('Replace the token').click();
  await laptop.button('Replace').click();
  await laptop.sees('This is your new token');
  await phone.role('link', 'Campaign').click();
  await phone.sees('token no longer works');
  await phone.inspect('token-replaced');
  await phone.open();
  await signInOnPhone();

  await laptop.button('Sign out').click();
  await laptop.inspect('sign-out');
  expect(await laptop.api('GET', 'players/me')).toMatchObject({ name: 'Ada' });
  await laptop.button('I have a copy, sign out').click();
  await laptop.field('Your name').waitFor();
});

it('keeps the account when the response to replacing the token is lost', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_|status of 401/);
  async function replaceThen(loseResponse) {
    const handler = (route) => route.fetch().then(() => loseResponse(route));
    await ada.page.route('**/me/token', handler, { times: 1 });
    await ada.button('Replace the token').click();
    await ada.button('Replace').click();
  }
  const shownToken = () => ada.field('Token').inputValue();
  await ada.button('Account of Ada').click();
  const first = await shownToken();

  await replaceThen((route) => route.abort());
  await ada.sees('This is your new token');
  const second = await shownToken();
  expect(await ada.api('GET', 'players/me')).toMatchObject({ name: 'Ada' });

  const reloaded = ada.page.waitForEvent('load');
  await replaceThen(() => ada.page.reload());
  await reloaded;
  await ada.button('Account of Ada').click();
  expect(new Set([first, second, await shownToken()]).size).toBe(3);
  expect(await ada.api('GET', 'players/me')).toMatchObject({ name: 'Ada' });
});

it('keeps a token that another database rejects, and signs in with it again', async () => {
  const ada = await site.player();
  ada.allowError(/net::ERR_|status of 401/);
  await ada.button('Account of Ada').click();
  const token = await ada.field('Token').inputValue();

  await site.onEmptyDatabase(async () => {
    await ada.page.reload();
    await ada.sees('token no longer works');
  });
  await ada.field('Token').fill(token);
  await ada.button('Sign in').click();
  await ada.button('Account of Ada').waitFor();

  await site.onEmptyDatabase(async () => {
    await ada.page.reload();
    await ada.button('I am new here').click();
    await ada.register('Bob');
    await ada.button('Account of Bob').click();
    expect(await ada.field('Earlier token 1').inputValue()).toBe(token);
  });
  await ada.page.reload();
  await ada.field('Earlier token 2').waitFor();
  await ada.inspect('earlier-tokens');
  await ada.button('Try earlier token 1').click();
  await ada.button('Account of Ada').click();

  await ada.button('Sign out').click();
  await ada.field('Earlier token 1').waitFor();
  await ada.button('I have a copy, sign out').click();
  await ada.field('Your name').waitFor();
  expect(await ada.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('smt_');
});

it('signs one tab in by a link, and leaves the stored account alone', async () => {
  const ada = await site.player();
  const { token } = await ada.api('POST', 'players', { name: 'Guest' });
  const stored = () => ada.page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();

  await ada.open(`tournaments?token=${token}`);
  await ada.button('Account of Guest').waitFor();
  expect(new URL(ada.page.url()).hash).toBe('#/tournaments');
  await ada.page.reload();
  await ada.button('Account of Guest').click();
  expect(await ada.button('Replace the token').count()).toBe(0);
  await ada.button('Sign this tab out').click();
  await ada.button('Account of Ada').waitFor();

  ada.allowError(/status of 401/);
  await ada.open('?token=smt_unknown');
  await ada.sees('This link no longer works');
  await ada.inspect('tab-token-rejected');
  await ada.button('Go on without it').click();
  await ada.button('Account of Ada').waitFor();
  expect(await stored()).toBe(before);
});
