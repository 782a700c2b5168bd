import { viewClock } from '../../../src/server/galaxies/clock/clocks.js';
import { FakeDraft } from './fake-draft.js';

const TURNS = { mode: 'lockstep', cyclesPerTurn: 10 };
const TIMED = { ...TURNS, turnTimeoutSeconds: 5, bankSeconds: 30 };

const endTurn = (draft, faction, now) =>
  draft.at(now, (clock) => clock.advance(faction, { untilCycle: draft.state.cycle + 1 }));
const msLeftIn = (draft) => viewClock(draft.head, 0).msLeft;

it('runs both timers from the start of the turn, and shows them as of the last change', async () => {
  const draft = new FakeDraft(TIMED);
  expect(draft.head.dueAt).toBe(35_000);
  await draft.at(1000, (clock) => clock.beforeOrders('red'));
  expect(msLeftIn(draft)).toEqual({ red: 35_000, blue: 35_000 });
  await endTurn(draft, 'red', 2000);
  expect(msLeftIn(draft)).toEqual({ red: 33_000, blue: 33_000 });
  expect(Date.parse(viewClock(draft.head, 500).msLeftAt)).toBe(2500);
  expect(draft.head.dueAt).toBe(35_000);
});

it('takes overruns out of the bank, and never refills it', async () => {
  const draft = new FakeDraft(TIMED);
  for (const now of [2000, 17_000, 26_000]) {
    await endTurn(draft, 'blue', draft.now);
    await endTurn(draft, 'red', now);
  }
  expect(draft.state.cycle).toBe(30);
  expect(msLeftIn(draft)).toEqual({ red: 21_000, blue: 35_000 });
  expect(draft.head.dueAt).toBe(47_000);
  expect(draft.head.clockState.timers.seats.red.total).toEqual({ turns: 3, ms: 26_000 });
});

it('makes the seat that runs out first forfeit, even if both have by the time of the poll', async () => {
  const draft = new FakeDraft(TIMED);
  await endTurn(draft, 'red', 0);
  await endTurn(draft, 'blue', 5001);
  await draft.poll(39_999);
  expect(draft.state.winner).toBeNull();
  await draft.poll(90_000);
  expect(draft.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  expect(msLeftIn(draft)).toEqual({ red: 1, blue: 0 });
  expect(draft.head.dueAt).toBeNull();
});

it('is a draw when both run out at once', async () => {
  const draft = new FakeDraft(TIMED);
  await draft.poll(35_000);
  expect(draft.state.outcome).toEqual({ winner: 'draw', reason: 'timeout' });
});

it('does not take a turn that arrives after the deadline but before the poll', async () => {
  const draft = new FakeDraft(TIMED);
  await endTurn(draft, 'red', 0);
  await endTurn(draft, 'blue', 35_000);
  expect(draft.state).toMatchObject({ cycle: 0, winner: 'red' });
});

it('charges nobody for waiting in the queue, or for the running of the cycles', async () => {
  const draft = new FakeDraft(TIMED);
  await endTurn(draft, 'red', 0);
  Object.assign(draft, { queueMs: 60_000, cycleMs: 1000 });
  await endTurn(draft, 'blue', 64_000);
  expect(msLeftIn(draft)).toEqual({ red: 35_000, blue: 35_000 });
  expect(draft.head.dueAt).toBe(64_000 + 10_000 + 35_000);
});

it('takes all time out of the bank if there is no timeout', async () => {
  const draft = new FakeDraft({ ...TURNS, bankSeconds: 10 });
  await endTurn(draft, 'red', 1000);
  await endTurn(draft, 'blue', 4000);
  expect(msLeftIn(draft)).toEqual({ red: 9000, blue: 6000 });
});

it('is never due if time is not limited', async () => {
  const draft = new FakeDraft(TURNS);
  await endTurn(draft, 'red', 0);
  expect([draft.head.dueAt, msLeftIn(draft)]).toEqual([null, undefined]);
});

it.each(['fork', 'import'])('starts with the first command after a copy by %s', async (origin) => {
  const draft = new FakeDraft(TIMED, origin);
  await draft.poll(100_000);
  expect(draft.head.dueAt).toBeNull();
  await draft.at(200_000, (clock) => clock.beforeOrders('blue'));
  expect(draft.head.dueAt).toBe(235_000);
});
