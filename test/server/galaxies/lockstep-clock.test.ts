import { FakeDraft } from './fake-draft.js';

const timed = () => new FakeDraft({ mode: 'lockstep', turnTimeoutSeconds: 10 });
const ready = (faction, untilCycle) => (clock) =>
  clock.advance(faction, { untilCycle, stopOnReport: ['planet.courted'] });
const courted = (side) => (clock) => clock.stopOnReports([{ side, type: 'planet.courted' }]);

it('starts the timeout when one is ready, and makes the other forfeit when it runs out', async () => {
  const draft = timed();
  await draft.poll(50_000);
  await draft.at(50_000, ready('red', 1));
  await draft.poll(59_999);
  expect(draft.state.winner).toBeNull();
  await draft.poll(60_000);
  expect(draft.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  expect(draft.head.dueAt).toBeNull();
});

it('gives the whole timeout anew for each cycle', async () => {
  const draft = timed();
  await draft.at(0, ready('red', 5));
  await draft.at(9000, ready('blue', 1));
  expect(draft.head.dueAt).toBe(19_000);
  await draft.at(18_000, ready('blue', 5));
  expect(draft.head.dueAt).toBeNull();
});

it('changes nothing when readiness is repeated, or an older one comes late', async () => {
  const draft = timed();
  await draft.at(0, ready('red', 5));
  const before = structuredClone(draft.head);
  await draft.at(4000, ready('red', 5));
  await draft.at(5000, (clock) => clock.advance('red', { untilCycle: 3, stopOnReport: [] }));
  expect(draft.head).toEqual(before);
});

it("does not pass a late player's deadline on to the player whose readiness they end", async () => {
  const draft = timed();
  await draft.at(0, ready('red', 5));
  await draft.at(9999, async (clock) => {
    courted('red')(clock);
    await ready('blue', 5)(clock);
  });
  expect(draft.head.dueAt).toBe(19_999);
});

it("gives a late player no more time for ending the other's readiness", async () => {
  const draft = timed();
  await draft.at(0, ready('red', 5));
  await draft.at(9000, courted('red'));
  expect(draft.head.dueAt).toBeNull();
  await draft.at(30_000, ready('red', 5));
  expect(draft.head.dueAt).toBe(31_000);
});
