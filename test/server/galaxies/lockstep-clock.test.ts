import { TimedDuel } from './timed-duel.js';

const timed = () => new TimedDuel({ mode: 'lockstep', turnTimeoutSeconds: 10 });
const ready = (faction, untilCycle) => (clock) =>
  clock.advance(faction, { untilCycle, stopOnReport: ['planet.courted'] });
const courted = (side) => (clock) => clock.stopOnReports([{ side, type: 'planet.courted' }]);

it('starts the timeout when one is ready, and makes the other forfeit when it runs out', async () => {
  const duel = timed();
  await duel.poll(50_000);
  await duel.at(50_000, ready('red', 1));
  await duel.poll(59_999);
  expect(duel.state.winner).toBeNull();
  await duel.poll(60_000);
  expect(duel.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  expect(duel.head.dueAt).toBeNull();
});

it('gives the whole timeout anew for each cycle', async () => {
  const duel = timed();
  await duel.at(0, ready('red', 5));
  await duel.at(9000, ready('blue', 1));
  expect(duel.head.dueAt).toBe(19_000);
  await duel.at(18_000, ready('blue', 5));
  expect(duel.head.dueAt).toBeNull();
});

it('changes nothing when readiness is repeated, or an older one comes late', async () => {
  const duel = timed();
  await duel.at(0, ready('red', 5));
  const before = structuredClone(duel.head);
  await duel.at(4000, ready('red', 5));
  await duel.at(5000, (clock) => clock.advance('red', { untilCycle: 3, stopOnReport: [] }));
  expect(duel.head).toEqual(before);
});

it("does not pass a late player's deadline on to the player whose readiness they end", async () => {
  const duel = timed();
  await duel.at(0, ready('red', 5));
  await duel.at(9999, async (clock) => {
    courted('red')(clock);
    await ready('blue', 5)(clock);
  });
  expect(duel.head.dueAt).toBe(19_999);
});

it("gives a late player no more time for ending the other's readiness", async () => {
  const duel = timed();
  await duel.at(0, ready('red', 5));
  await duel.at(9000, courted('red'));
  expect(duel.head.dueAt).toBeNull();
  await duel.at(30_000, ready('red', 5));
  expect(duel.head.dueAt).toBe(31_000);
});
