import { eventually } from '../support/eventually.js';
import { LAPTOP, MOTION, PHONE, useSite } from './support/site.js';

const site = useSite();

const LOCKSTEP = { clock: { mode: 'lockstep' } };
const LARGEST = { ...LOCKSTEP, seed: 5, systems: 8, planetsPerSystem: { min: 10, max: 10 } };

/** Waits until the camera has landed with these names on the map, none touching another. */
async function showsLabels(visitor, names) {
  await eventually(async () => {
    const labels = await visitor.page.locator('.label').evaluateAll((nodes) =>
      nodes.map((node) => ({
        name: node.firstChild.textContent,
        ...node.getBoundingClientRect().toJSON(),
      })),
    );
    expect(labels.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    const touch = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(labels.filter((a) => labels.some((b) => a !== b && touch(a, b)))).toEqual([]);
  });
}

it.each([
  ['laptop', LAPTOP],
  ['phone', PHONE],
])('labels every system and planet of the largest galaxy on a %s', async (device, screen) => {
  const ada = await site.player('Ada', screen);
  const { systems, planets } = await ada.start('galaxies', LARGEST);
  await ada.api('POST', `${ada.gamePath}/advance`, { cycles: 120 });
  await ada.reads('Cycle', 120);
  await showsLabels(
    ada,
    systems.map(({ name }) => name),
  );
  await ada.inspect(`largest-galaxy-${device}`);

  for (const [index, system] of systems.entries()) {
    await ada.page.keyboard.press('g');
    await ada.page.keyboard.press(String(index + 1));
    const names = planets.filter(({ systemId }) => systemId === system.id).map(({ name }) => name);
    await showsLabels(ada, names);
    if (index === 1) await ada.inspect(`largest-system-${device}`);
  }
  await ada.page.keyboard.press('e');
  await ada.sees('Buildings');
  await ada.inspect(`largest-planet-${device}`);
});

it('follows the wheel with the address, and the address with the camera', async () => {
  const ada = await site.player('Ada', MOTION);
  const { systems, planets } = await ada.start('galaxies', { ...LOCKSTEP, seed: 2 });
  await ada.page.locator(`[data-system="${systems[0].id}"]`).hover();
  await eventually(async () => {
    await ada.page.mouse.wheel(0, -300);
    await ada.page.waitForURL(/\/(systems|planets)\//, { timeout: 500 });
  });

  const planet = planets.at(-1);
  await ada.open(`${ada.gamePath}/planets/${planet.id}`);
  await ada.page.reload();
  await ada.role('heading', planet.name).waitFor();
  expect(await ada.page.locator(`[data-planet="${planet.id}"] .slot`).count()).toBe(planet.size);
  await ada.page.keyboard.press('Escape');
  await ada.page.waitForURL(`**/systems/${planet.systemId}`);
  await ada.page.goBack();
  await ada.role('heading', planet.name).waitFor();
});

it('starts the first stage of the campaign, paused', async () => {
  const ada = await site.player();
  await ada.role('link', 'Play the campaign').click();
  await ada.sees('Win stage 1 first');
  await ada.inspect('campaign');
  await ada.button(/^Play /).click();
  await ada.button('Start the war').click();
  await ada.reads('Paused', 0);
  await ada.sees('then turn all your aid on the capital.');
  await ada.inspect('first-stage');
  const { stages } = await ada.api('GET', 'campaign');
  expect((await ada.game()).stage).toBe(stages[0].id);
});

it('runs in real time, with advice, progress and a gliding fleet', async () => {
  const ada = await site.player();
  const opponent = { kind: 'computer', level: 'easy' };
  await ada.start('galaxies', { seed: 1, opponent, clock: { mode: 'realtime', paused: true } });
  await ada.button('Build there').click();
  await ada.button('Build Dart').click();
  await ada.button('Close').click();
  await ada.page.locator('.star-map .progress').first().waitFor();
  await ada.field('Speed').selectOption('0.1');
  await ada.button('Resume').click();
  await ada.button('Dispatch').waitFor();

  // One cycle now lasts an hour, so all that the fleet moves is gliding between two cycles.
  await ada.api('PATCH', ada.gamePath, { secondsPerCycle: 3600 });
  await ada.button('Dispatch').click();
  await ada.button('Dispatch').click();
  await ada.dialog().waitFor({ state: 'detached' });
  const place = () => ada.page.locator('.journey.red .hull').getAttribute('transform');
  const start = await place();
  await eventually(async () => expect(await place()).not.toBe(start));

  await ada.page.keyboard.press('Space');
  await ada.button('Resume').waitFor();
  await ada.page.keyboard.press(']');
  await eventually(async () =>
    expect((await ada.game()).clock).toMatchObject({ paused: true, secondsPerCycle: 5 }),
  );
});

it('says why an order is refused, and what the keys are', async () => {
  const ada = await site.player();
  ada.allowError(/status of 409/);
  await ada.start('galaxies', LOCKSTEP);
  await ada.page.keyboard.type('hb');
  await ada.role('row', /Citadel.*500/).waitFor();
  await ada.page.keyboard.press('Escape');
  await ada.dialog().waitFor({ state: 'detached' });
  await ada.page.keyboard.type('a9000\n');
  await ada
    .role('alert')
    .getByText(/9,?000 materials/)
    .waitFor();
  await ada.page.keyboard.press('Escape');
  await ada.dialog().waitFor({ state: 'detached' });

  // Space steps the clock, and does not press the button that opened the last dialog.
  await ada.button('Aid').click();
  await ada.page.keyboard.press('Escape');
  await ada.dialog().waitFor({ state: 'detached' });
  await ada.page.keyboard.press('Space');
  await ada.reads('Cycle', 1);
  await ada.page.keyboard.press('?');
  await ada.sees('Dispatch a fleet');
  await ada.inspect('help');
});

it('replays a resigned war, and plays on from the middle of it', async () => {
  const ada = await site.player();
  await ada.start('galaxies', LOCKSTEP);
  await ada.api('POST', `${ada.gamePath}/advance`, { cycles: 300 });
  await ada.button('Menu').click();
  await ada.inspect('menu');
  await ada.button('Resign').click();
  await ada.dialog('Resign this game?').getByRole('button', { name: 'Resign' }).click();
  const chart = ada.role('img', /^Chart of the war/);
  const tick = (cycle) => chart.locator('.cycle-tick').getByText(cycle, { exact: true });
  await chart.getByText('Materials mined').waitFor();
  await chart.locator('.blue polyline:not([points=""])').waitFor();
  await ada.inspect('galaxy-ending');
  await ada.role('radio', 'Fleets').check();
  await tick('100').click();
  await ada.reads('Cycle', 100);
  await chart.getByText('Materials in ships').waitFor();

  // The figures are those of the slider's cycle, although the chart has no point for this one.
  await ada.role('slider', 'Cycle').fill('299');
  const { ships } = (await ada.api('GET', `${ada.gamePath}?at=299`)).factions.blue.materials.usedBy;
  await ada
    .role('list', 'Figures at cycle 299')
    .getByText(`Computer ${ships.toLocaleString('en')}`)
    .waitFor();
  await chart.click({ position: { x: 0, y: 10 } });
  await ada.reads('Cycle', 0);
  await ada.button('Run the replay').click();
  await ada.page.locator('.star-map .progress').first().waitFor();
  await ada.role('slider', 'Cycle').fill('50');
  await ada.reads('Cycle', 50);
  await ada.inspect('galaxy-replay');
  await ada.button('Play on from here').click();
  await ada.button('Step one cycle').click();
  await ada.reads('Cycle', 51);
  expect((await ada.game()).origin).toMatchObject({ kind: 'fork', at: 50 });
});

it('tells a spectator who won, by name', async () => {
  const ada = await site.player();
  const { watchKey } = await ada.start('galaxies', LOCKSTEP);
  const path = ada.gamePath;
  await ada.open(`${path}?watchKey=${watchKey}`);
  await ada.sees('Watching');
  await ada.api('POST', `${path}/resign`);
  await ada.dialog('Computer wins').getByText('Ada resigned.').waitFor();
});
