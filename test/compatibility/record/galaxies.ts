import { arena, corvettes } from '../../e2e/galaxy/arena.js';
import { beatTheComputer } from '../../e2e/galaxy/conqueror.js';
import {
  aid,
  build,
  cancel,
  conquer,
  demolish,
  dispatch,
  scrap,
  transfer,
} from '../../e2e/galaxy/orders.js';
import { duel, LOCKSTEP, Seat, start } from '../../e2e/galaxy/seat.js';

const mined = (size, redLoyalty) => ({
  size,
  deposits: size,
  redLoyalty,
  buildings: { mine: size },
});

/** Red is rich and strong. Blue's fleet needs the mines of `far`, and its aid those of `front`. */
const MAP = arena({
  home: { fleets: [corvettes('red', 7), corvettes('red', 3)] },
  colony: mined(20, 100),
  rock: { redLoyalty: 50, buildings: undefined },
  keep: { fleets: [corvettes('blue', 8)] },
  far: mined(10, 0),
  front: { redLoyalty: 0, buildings: { mine: 2 } },
});

export async function recordGalaxies(recorder, ada, bob) {
  const underWay = await duel(ada, bob, { map: MAP, seed: 1 });
  await openWar(underWay);
  await underWay.blue.patch({ name: 'The siege' });
  await underWay.red.request('PUT', '/reports/read', { seq: 2 }).expect(200);
  await recorder.game('duel-under-way', underWay.red.url, ada, bob);
  await recorder.read(ada, `${underWay.red.url}/reports?unread=true`);
  await recorder.read(
    ada,
    `${underWay.red.url}/reports?watchKey=${underWay.blue.opening.watchKey}`,
  );

  const finished = await duel(ada, bob, { map: MAP, seed: 1 });
  await openWar(finished);
  await finishWar(finished);
  await recorder.game('duel-resigned', finished.red.url, ada, bob);

  const timed = await finished.blue.fork({
    at: 1,
    clock: { ...LOCKSTEP, turnTimeoutSeconds: 0.05 },
  });
  await timed.admit(ada);
  await timed.advance({ waitSeconds: 30 });
  await recorder.game('duel-timed-out', timed.url, bob, ada);

  const invited = await start(ada, { map: arena(), opponent: { kind: 'player' } });
  await recorder.read(bob, `${invited.url}?inviteCode=${invited.opening.inviteCode}`);

  const { stages } = await ada.ok('GET', '/v1/campaign');
  const stage = await start(ada, { stage: stages[0].id });
  await beatTheComputer(stage);
  await recorder.game('stage-won', stage.url, ada);

  const request = {
    seed: 7,
    systems: 3,
    spread: 100,
    opponent: { kind: 'computer', level: 'easy' },
    clock: LOCKSTEP,
  };
  const solo = new Seat(ada, await recorder.keyed(ada, 'a galaxy', '/v1/galaxies', request, 'id'));
  const orders = ['mine', 'factory', 'corvette'].map((item) =>
    build(solo.opening.factions.red.capitalId, item, { queue: true }),
  );
  await recorder.keyed(ada, 'a turn', `${solo.url}/orders`, { orders, advance: 400 }, 'results');
  await recorder.game('computer-under-way', solo.url, ada);

  const live = await solo.fork({ at: 300, clock: { mode: 'realtime', secondsPerCycle: 0.05 } });
  await live.post('/resume');
  while ((await live.read()).cycle === 300) await live.read('/reports?waitSeconds=0.1');
  await live.post('/pause');
  await recorder.game('real-time-paused', live.url, ada);
}

/** Advances until `seat` gets a report of this type, so that the script depends on no constant. */
async function until(seat, other, type) {
  const after = (await seat.feed()).length;
  const turn = { cycles: 1000, stopOnReport: [type] };
  await seat.advance(turn);
  await other.advance({ cycles: 1000 });
  if (!(await seat.feed()).slice(after).some((report) => report.type === type)) {
    throw new Error(`The scripted war no longer leads to ${type}.`);
  }
}

/** It ends in a battle, with aid, an occupation, a project and a queue all in progress. */
async function openWar({ red, blue }) {
  const { free } = blue.opening.factions.blue.materials;
  await blue.give([aid('colony', 1), aid('colony', 0), aid('near', free)]);
  const ships = Array(4).fill(build('home', 'corvette', { queue: true }));
  await red.give([
    aid('near', free),
    demolish('home', 'factory'),
    build('home', 'mine'),
    ...ships,
    cancel('home', 'b2'),
    transfer('f2', ['sh8'], 'f1'),
    dispatch('f2', 'rock'),
    dispatch('f1', 'front'),
  ]);
  await until(red, blue, 'fleet.arrived');
  await red.give([conquer('f2')]);
  await until(blue, red, 'aid.cut');
  await red.give([dispatch('f1', 'far')]);
  await until(red, blue, 'battle.started');
}

async function finishWar({ red, blue }) {
  await until(blue, red, 'shortage.began');
  const ships = (await blue.read('/fleets/f3')).ships.map(({ id }) => id);
  await blue.give([scrap('f3', ships.slice(2)), dispatch('f3', 'far', { shipIds: [ships[0]] })]);
  await until(blue, red, 'fleet.destroyed');
  await red.give([dispatch('f1', 'home')]);
  await until(red, blue, 'fleet.repaired');
  await red.give([aid('keep', 200)]);
  await until(blue, red, 'capital.loyalty-fell');
  await red.give([aid('keep', 300), aid('keep', 0)]);
  await red.advance({ cycles: 1000 });
  await blue.post('/resign');
}
