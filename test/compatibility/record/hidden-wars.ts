import { arena } from '../../e2e/galaxy/arena.js';
import { aid, build, dispatch } from '../../e2e/galaxy/orders.js';
import { duel, LOCKSTEP, start } from '../../e2e/galaxy/seat.js';

const TURNS = { ...LOCKSTEP, cyclesPerTurn: 10 };
const DAY_SECONDS = 86_400;

/** Galaxies with fog, sealed orders, turns and time banks. */
export async function recordHiddenWars(recorder, ada, bob) {
  // Red's scout sees blue's colony and leaves. The war is long enough for a snapshot of that memory.
  const opponent = { kind: 'computer', level: 'easy' };
  const fog = await start(ada, { map: arena(), seed: 1, visibility: 'fog', opponent });
  await fog.give([dispatch('f2', 'front')], { advance: 100, stopOnReport: ['fleet.arrived'] });
  await fog.give([dispatch('f2', 'home'), build('home', 'corvette')], { untilCycle: 260 });
  // The aid takes all free materials, so the build that is queued after it has to wait.
  const { free } = (await fog.read()).factions.red.materials;
  await fog.give([aid('near', free), build('home', 'corvette', { queue: true })]);
  await recorder.game('fog-under-way', fog.url, ada);

  // Each turn overruns into the bank. Red has ended the second turn, and both have sealed orders.
  const clock = { ...TURNS, turnTimeoutSeconds: 0.05, bankSeconds: DAY_SECONDS };
  const sealed = await duel(ada, bob, { seed: 1, visibility: 'sealed', clock });
  await sealed.red.give([dispatch('f1', 'front')], { untilCycle: 1 });
  await sealed.blue.read('/reports?after=1000&waitSeconds=0.1');
  await sealed.blue.give([build('keep', 'corvette')], { untilCycle: 1 });
  await sealed.red.give([build('home', 'mine'), aid('near', 10)], { untilCycle: 11 });
  await sealed.blue.give([dispatch('f3', 'far')]);
  await recorder.game('sealed-in-turns', sealed.red.url, ada, bob);

  // Its map and its luck come from keys, as in a tournament, and the greater output wins it.
  const keys = { seedKey: '5a'.repeat(32), mapKey: 'c3'.repeat(32), systems: 2, maxCycles: 200 };
  const keyed = await start(ada, { ...keys, visibility: 'sealed', clock: TURNS });
  while ((await keyed.read()).endReason === null) await keyed.advance();
  await recorder.game('decided-by-output', keyed.url, ada);

  // Red never comes, and blue's order is still sealed when red's bank runs out.
  const short = { ...TURNS, turnTimeoutSeconds: 0.05, bankSeconds: 2 };
  const spent = await duel(ada, bob, { seed: 1, visibility: 'fog', clock: short });
  await spent.blue.give([build('keep', 'mine')], { untilCycle: 1, waitSeconds: 30 });
  await recorder.game('bank-spent', spent.blue.url, bob, ada);
}
