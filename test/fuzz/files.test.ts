import { gzipSync } from 'node:zlib';
import { Random } from '../../src/engine/random.js';
import { register } from '../support/client.js';
import { useServer } from '../support/server.js';
import { forgeSave } from './forge-save.js';
import { mangle, mangleBytes, nudge, toText } from './mangle.js';
import { crowdedMap } from './maps.js';
import { Probe } from './probe.js';
import { withReproduction, report, rounds, SEED, TIMEOUT_MS } from './run.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const BOARDS = [
  '4\n#& *\n *# \n#  &\n* ##\n\n3\n# #\n * \n# #\n',
  'My maze\r\n3x5\r\n#####\r\n#@ *%\r\n#####\r\n01 00\r\n',
  '%%%%%\n%P.G%\n%o. %\n%%%%%\n',
  Buffer.from('\ufeff3\n###\n#&*\n###\n', 'utf16le'),
];

const asForm = (file) =>
  Buffer.concat(
    [
      '--x\r\nContent-Disposition: form-data; name="file"; filename="Board.txt"\r\n\r\n',
      file,
      '\r\n--x--\r\n',
    ].map((part) => Buffer.from(part)),
  );

function poster() {
  const probe = new Probe(server);
  const post = (url, payload, type = 'text/plain') => {
    const headers = { Authorization: `Bearer ${ada.token}`, 'Content-Type': type };
    return probe.send({ method: 'POST', url, headers, payload });
  };
  return { post, statuses: probe.statuses };
}

/** A game that was accepted must play, show its history, and export to a file that imports. */
async function exercise(url) {
  const [route, body] = url.includes('maze')
    ? ['moves', { moves: ['pass', 'pass', 'left', 'up'] }]
    : ['advance', { cycles: 30 }];
  expect([200, 409]).toContain((await ada.post(`${url}/${route}`, body)).status);
  await ada.ok('GET', `${url}?at=0`);
  await ada.create(url.replace(/[^/]+$/, 'import'), await ada.ok('GET', `${url}/export`));
}

it(
  `reads or refuses mutated board files, and plays those that it reads (seed ${SEED})`,
  async () => {
    const random = new Random(SEED, 'boards');
    const { post, statuses } = poster();
    const attempt = async (file, isForm) => {
      const type = isForm ? 'multipart/form-data; boundary=x' : undefined;
      const { status, body } = await post('/v1/boards', file, type);
      if (status !== 201) return;
      const setup = { boardId: body.id, seed: 1, startScreen: body.screens.length };
      await exercise((await ada.create('/v1/maze-games', setup)).url);
      await ada.delete(`/v1/boards/${body.id}`).expect(204);
    };
    for (const round of rounds(150, 0.1)) {
      const [board, isForm] = [random.pick(BOARDS), random.chance(25)];
      const file = mangleBytes(random, isForm ? asForm(board) : board);
      await attempt(file, isForm).catch(withReproduction(round, file.toString('latin1')));
    }
    report('Board files', statuses);
    expect(Object.keys(statuses)).toEqual(['201', '400', '422']);
  },
  TIMEOUT_MS,
);

async function mazeSave() {
  const board = await ada.create('/v1/boards', BOARDS[0]);
  const { url } = await ada.create('/v1/maze-games', {
    boardId: board.id,
    seed: 1,
    startScreen: 2,
  });
  for (const move of ['pass', 'up', 'left']) await ada.post(`${url}/moves`, { move });
  return ada.ok('GET', `${url}/export`);
}

async function galaxySave() {
  const setup = { seed: 1, map: crowdedMap(), clock: { mode: 'lockstep' } };
  const { url, fleets } = await ada.create('/v1/galaxies', setup);
  const at = (planetId) => fleets.filter((fleet) => fleet.planetId === planetId);
  const [[first, second], [scouts]] = [at('red0'), at('red1')];
  const orders = [
    { type: 'build', planetId: 'red0', item: 'dart', queue: true },
    { type: 'aid', planetId: 'red2', materials: 20, untilPercent: 90 },
    { type: 'demolish', planetId: 'red0', building: 'factory' },
    { type: 'transfer', fleetId: first.id, shipIds: [first.ships[0].id], toFleetId: second.id },
    { type: 'scrap', fleetId: first.id, shipIds: [first.ships[1].id] },
    { type: 'dispatch', fleetId: second.id, planetId: 'blue1', conquer: true },
    { type: 'conquer', fleetId: scouts.id },
  ];
  await ada.ok('POST', `${url}/orders`, { orders, advance: 20 });
  return ada.ok('GET', `${url}/export`);
}

/** Gives a mutated save a valid hash, so that it can pass verification and become a game. */
function rehashed(save) {
  const moments = [save, ...(Array.isArray(save?.journal) ? save.journal : [])];
  // Huge numbers are skipped, since nothing limits how long the engine runs in this process.
  if (/\d{5}/.test(JSON.stringify([moments.map((it) => it?.at), save?.world]))) return save;
  try {
    return forgeSave(save);
  } catch {
    return save;
  }
}

it.each([
  ['/v1/maze-games/import', mazeSave],
  ['/v1/galaxies/import', galaxySave],
])(
  `%s takes or refuses mutated saves, and plays those that it takes (seed ${SEED})`,
  async (url, makeSave) => {
    const random = new Random(SEED, url);
    const { post, statuses } = poster();
    const save = await makeSave();
    const attempt = async (file) => {
      const { status, headers } = await post(url, file);
      if (status === 201) await exercise(headers.location);
    };
    const mutations = [
      () => mangleBytes(random, toText(save)),
      () => mangleBytes(random, gzipSync(toText(save))),
      () => toText(rehashed(mangle(random, save))),
      () => toText(rehashed(nudge(random, save))),
      () => toText(rehashed(nudge(random, nudge(random, save)))),
    ];
    for (const round of rounds(120, 0.15)) {
      const file = random.pick(mutations)();
      await attempt(file).catch(withReproduction(round, String(file)));
    }
    report(url, statuses);
    expect(Object.keys(statuses)).toEqual(['201', '422']);
  },
  TIMEOUT_MS,
);
