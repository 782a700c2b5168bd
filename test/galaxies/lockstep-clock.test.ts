import { Table } from './table.js';

const timed = () => new Table({ mode: 'lockstep', turnTimeoutSeconds: 10 });
const ready = (faction, untilCycle) => (clock) =>
  clock.advance(faction, { untilCycle, stopOnReport: ['planet.courted'] });
const courted = (side) => (clock) => clock.heed([{ side, type: 'planet.courted' }]);

it('starts the timeout when one is ready, and makes the other forfeit when it runs out', async () => {
  const table = timed();
  await table.attend(50_000);
  await table.at(50_000, ready('red', 1));
  await table.attend(59_999);
  expect(table.state.winner).toBeNull();
  await table.attend(60_000);
  expect(table.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  expect(table.head.dueAt).toBeNull();
});

it('gives the whole timeout anew for each cycle', async () => {
  const table = timed();
  await table.at(0, ready('red', 5));
  await table.at(9000, ready('blue', 1));
  expect(table.head.dueAt).toBe(19_000);
  await table.at(18_000, ready('blue', 5));
  expect(table.head.dueAt).toBeNull();
});

it('changes nothing when readiness is repeated, or an older one comes late', async () => {
  const table = timed();
  await table.at(0, ready('red', 5));
  const before = structuredClone(table.head);
  await table.at(4000, ready('red', 5));
  await table.at(5000, (clock) => clock.advance('red', { untilCycle: 3, stopOnReport: [] }));
  expect(table.head).toEqual(before);
});

it("does not pass the late one's deadline on to the one whose readiness he ends", async () => {
  const table = timed();
  await table.at(0, ready('red', 5));
  await table.at(9999, async (clock) => {
    courted('red')(clock);
    await ready('blue', 5)(clock);
  });
  expect(table.head.dueAt).toBe(19_999);
});

it("gives the late one no new time for ending the other's readiness", async () => {
  const table = timed();
  await table.at(0, ready('red', 5));
  await table.at(9000, courted('red'));
  expect(table.head.dueAt).toBeNull();
  await table.at(30_000, ready('red', 5));
  expect(table.head.dueAt).toBe(31_000);
});
