import { eventually } from '../support/eventually.js';
import { INPUT_METHODS } from './support/input.js';
import { useSite } from './support/site.js';

const site = useSite();

/** The enemy is a person who gives no orders, so that tuning the computer cannot upset this war. */
async function setUp(ada, input) {
  await input.press(ada.role('link', 'Set up a galaxy'));
  await input.lower(ada.role('slider', 'Systems'));
  await input.lower(ada.role('slider', 'Largest planet'));
  await input.lower(ada.role('slider', 'Large neutrals with defences'));
  await input.choose(ada.role('radio', 'A friend'));
  await input.choose(ada.role('radio', 'Lock-step'));
  await input.type(ada.field('Seed'), '7');
  await input.press(ada.button('Start the war'));

  const bob = await site.newVisitor();
  await bob.page.goto(await ada.field('Invite link').inputValue());
  await bob.register('Bob');
  await bob.sees('Ada challenges you');
  await bob.button('Join the war').click();
  await bob.button('Next event').waitFor();
  await bob.api('POST', `${bob.gamePath}/advance`, { untilCycle: 900 });
  return bob;
}

it.each(INPUT_METHODS)('wins a war with every kind of order, by %s', async (_, inputFor) => {
  const ada = await site.player();
  const input = inputFor(ada.page);
  const bob = await setUp(ada, input);

  const { planets, systems, factions } = await ada.game();
  const home = planets.find(({ id }) => id === factions.red.capitalId);
  const prey = planets.find(({ systemId, capitalOf }) => systemId === home.systemId && !capitalOf);
  const goal = planets.find(({ id }) => id === factions.blue.capitalId);
  const planet = (galaxy, { id }) => galaxy.planets.find((each) => each.id === id);
  const sizes = (galaxy) => galaxy.fleets.map((fleet) => fleet.ships.length);

  async function visit({ id, name, systemId }) {
    const system = systems.find((each) => each.id === systemId);
    const onMap = (kind, key) => ada.page.locator(`.${kind}[data-${kind}="${key}"]`);
    if (await ada.role('link', 'Galaxy').count())
      await input.press(ada.role('link', 'Galaxy'), 'g');
    await input.press(onMap('system', systemId), String(systems.indexOf(system) + 1));
    await input.press(onMap('planet', id), String(system.planetIds.indexOf(id) + 1));
    await ada.role('heading', name).waitFor();
    expect(ada.page.url()).toMatch(new RegExp(`/planets/${id}$`));
  }
  async function submit(button) {
    await input.press(ada.button(button));
    await ada.dialog().waitFor({ state: 'detached' });
  }
  const holds = (check) => eventually(async () => check(await ada.game()));
  async function runUntil(done) {
    for (let galaxy = await ada.game(); !done(galaxy);) {
      const before = galaxy.cycle;
      await input.press(ada.button('Next event'), 'n');
      galaxy = await holds((now) => {
        expect(now.cycle).toBeGreaterThan(before);
        expect(now.status === 'finished' || now.clock.readyUntil.red <= now.cycle).toBe(true);
        return now;
      });
      await ada.reads('Cycle', galaxy.cycle);
    }
  }

  // Build, queue and cancel.
  await visit(home);
  await input.press(ada.button('Build'), 'b');
  await input.press(ada.button('Build Mine'));
  for (const item of ['Factory', 'Defence', 'Raider', 'Gunship']) {
    await input.press(ada.button(`Queue ${item}`));
    await ada.sees(new RegExp(`Under way: .*${item}$`));
  }
  await ada.inspect('catalogue');
  await input.press(ada.button('Close'), 'Escape');
  await input.press(ada.button('Cancel Defence'));
  await ada.button('Cancel Defence').waitFor({ state: 'detached' });
  await input.press(ada.button('Step one cycle'), 'Space');
  await ada.reads('Cycle', 1);
  await runUntil((galaxy) => sizes(galaxy)[0] === 2);

  // Split and merge.
  await input.press(ada.button('Ships'), 'f');
  await input.tick(ada.role('checkbox', 'Gunship'));
  await ada.inspect('ships');
  await submit('Split off');
  expect(sizes(await ada.game())).toEqual([1, 1]);
  await input.press(ada.button('Ships').first(), 'f');
  await input.tick(ada.role('checkbox', 'All ships'));
  await submit(/^Merge into/);
  expect(sizes(await ada.game())).toEqual([2]);

  // Dispatch, then conquer.
  await input.press(ada.button('Dispatch'), 'd');
  await input.select(ada.field('Destination'), goal.id);
  await ada.sees('Forecast: defeat');
  await input.select(ada.field('Destination'), prey.id);
  await ada.sees('Forecast: victory');
  await ada.inspect('dispatch');
  await input.tick(ada.role('checkbox', 'Conquer it on arrival'));
  const promise = await ada.page.getByText('It arrives in').textContent();
  await submit('Dispatch');
  expect(promise).toContain(`at cycle ${(await ada.game()).fleets[0].journey.arrivesAt}.`);
  await runUntil((galaxy) => galaxy.fleets[0].planetId === prey.id);
  await visit(prey);
  await input.press(ada.button('Conquer'), 'c');
  await ada.sees('Forecast: victory');
  await ada.inspect('conquer');
  await submit('Conquer');
  await ada.sees('to conquer');
  await runUntil((galaxy) => planet(galaxy, prey).status === 'owned');

  // Scrap and demolish, to free materials for aid.
  await input.press(ada.button('Ships'), 'f');
  await input.tick(ada.role('checkbox', 'All ships'));
  await input.press(ada.button('Scrap'));
  await ada.dialog('Scrap 2 ships?').waitFor();
  await submit('Scrap');
  await input.press(ada.button(/^Reports, [1-9]\d* unread/), 'r');
  await input.press(ada.button('Mark all read'));
  await input.choose(ada.role('radio', 'Economy'));
  await ada.inspect('reports');
  await input.press(ada.role('link', new RegExp(home.name)).first());
  await ada.button('Reports, 0 unread').waitFor();
  await input.press(ada.button('Demolish'), 'x');
  await input.choose(ada.role('radio', 'Factory (3)'));
  await submit('Demolish one');
  const { free } = (await ada.game()).factions.red.materials;
  await ada.reads('Free', free);

  await visit(goal);
  await input.press(ada.button('Aid'), 'a');
  await input.type(ada.field('Materials').and(ada.role('spinbutton')), String(free));
  await ada.inspect('aid');
  const warning = bob.role('log', 'Notices').getByText(`courting your capital ${goal.name}`);
  await Promise.all([warning.waitFor(), submit('Send aid')]);
  await runUntil((galaxy) => galaxy.status === 'finished');

  await ada.dialog('Victory').waitFor();
  await ada.inspect('galaxy-victory');
  await bob.dialog('Defeat').waitFor();
  await bob.inspect('galaxy-defeat');
});
