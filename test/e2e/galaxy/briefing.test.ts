import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';
import { aid } from './orders.js';
import { importSave, start } from './seat.js';
import { asVersion1 } from './version-1.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const LOCKSTEP = { seed: 1, clock: { mode: 'lockstep' } };
const briefing = (url) => ada.get(url).accept('text/plain').expect(200);

it('tells a seat what it needs for its orders', async () => {
  const map = arena({ near: { name: 'Near\u202e' } });
  const war = await ada.create('/v1/galaxies', {
    ...LOCKSTEP,
    map,
    opponent: { kind: 'computer', level: 'easy' },
  });
  const orders = [
    { type: 'build', planetId: 'home', item: 'mine' },
    { type: 'build', planetId: 'home', item: 'dart', queue: true },
    { type: 'aid', planetId: 'near', materials: 100 },
    { type: 'aid', planetId: 'front', materials: 100 },
    { type: 'dispatch', fleetId: 'f2', planetId: 'far', conquer: true },
  ];
  await ada.ok('POST', `${war.url}/orders`, { orders });

  expect((await briefing(war.url)).text.split('\n')).toEqual(
    expect.arrayContaining([
      'Cycle 0 of 20000. You are red. Lock-step.',
      'Materials: red 500 free of 1900 output; blue 700 free of 1400 output',
      'If both capitals stand at cycle 20000, the greater output wins.',
      '[west] blue aid counts 50%',
      '[east] red aid counts 50%',
      'front 70,0 3/2 neutral 50% 0/0/0; red aid 100 counts as 50; red at cycle 226',
      'home -100,0 20/16 red-capital 100% 14/2/1; building mine b1, 10 left; queue dart b2',
      'near Near\\u202e -70,0 3/2 neutral 50% 0/0/0; red aid 100; red at cycle 113',
      'f1 red home 24/56/400; corvette sh1 sh2',
      'f2 red to far at cycle 17 12/28/200; conquering; corvette sh3',
      'f3 blue keep 12/28/200; 1 corvette',
    ]),
  );
});

it('tells of aid in full and of a draw under version 1 of the rules', async () => {
  const fresh = await start(ada, { map: arena() });
  const old = await importSave(ada, asVersion1(await fresh.read('/export')));
  await old.give([aid('front', 100)]);
  expect((await briefing(old.url)).text.split('\n')).toEqual(
    expect.arrayContaining([
      'If both capitals stand at cycle 20000, it is a draw.',
      '[east]',
      'front 70,0 3/2 neutral 50% 0/0/0; red aid 100; red at cycle 113',
    ]),
  );
});

it.each([
  ['the smallest galaxy', { systems: 2, planetsPerSystem: { min: 3, max: 3 } }],
  ['a default one', {}],
  [
    'the largest, under fog',
    { systems: 8, planetsPerSystem: { min: 10, max: 10 }, visibility: 'fog' },
  ],
])('takes at most a fifth of the JSON for %s', async (_, settings) => {
  const { url } = await ada.create('/v1/galaxies', { ...LOCKSTEP, ...settings });
  await ada.ok('POST', `${url}/advance`, { cycles: 300 });
  for (const moment of [`${url}?at=0`, url]) {
    const [text, json] = [await briefing(moment), await ada.get(moment)];
    expect(text.text.length).toBeLessThanOrEqual(json.text.length / 5);
    expect(text.headers.etag).not.toBe(json.headers.etag);
  }
});
