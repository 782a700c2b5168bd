import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { arena } from './arena.js';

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
    { type: 'dispatch', fleetId: 'f2', planetId: 'far', conquer: true },
  ];
  await ada.ok('POST', `${war.url}/orders`, { orders });

  expect((await briefing(war.url)).text.split('\n')).toEqual(
    expect.arrayContaining([
      'Cycle 0 of 20000. You are red. Lock-step.',
      'Materials: red 600 free of 1900; blue 700 free of 1400',
      'home -100,0 20/16 red-capital 100% 14/2/1; building mine b1, 10 left; queue dart b2',
      'near Near\\u202e -70,0 3/2 neutral 50% 0/0/0; red aid 100; red at cycle 113',
      'f1 red home 24/56/400; corvette sh1 sh2',
      'f2 red to far at cycle 17 12/28/200; conquering; corvette sh3',
      'f3 blue keep 12/28/200; 1 corvette',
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
