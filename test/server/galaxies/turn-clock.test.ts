import { viewClock } from '../../../src/engine/galaxy/clock.js';
import { TimedDuel } from './timed-duel.js';

const TURNS = { mode: 'lockstep', cyclesPerTurn: 10 };
const TIMED = { ...TURNS, turnTimeoutSeconds: 5, bankSeconds: 30 };

const endTurn = (duel, faction, now) => duel.at(now, (clock) => clock.play(faction, {}));
const msLeftIn = (duel) => viewClock(duel.head, 0).msLeft;

it('runs both timers from the start of the turn, and shows them as of the last change', async () => {
  const duel = new TimedDuel(TIMED);
  expect(duel.head.dueAt).toBe(35_000);
  await duel.at(1000, (clock) => clock.startOnce());
  expect(msLeftIn(duel)).toEqual({ red: 35_000, blue: 35_000 });
  await endTurn(duel, 'red', 2000);
  expect(msLeftIn(duel)).toEqual({ red: 33_000, blue: 33_000 });
  expect(Date.parse(viewClock(duel.head, 500).msLeftAt)).toBe(2500);
  expect(duel.head.dueAt).toBe(35_000);
});

it('takes overruns out of the bank, and never refills it', async () => {
  const duel = new TimedDuel(TIMED);
  for (const now of [2000, 17_000, 26_000]) {
    await endTurn(duel, 'blue', duel.now);
    await endTurn(duel, 'red', now);
  }
  expect(duel.state.cycle).toBe(30);
  expect(msLeftIn(duel)).toEqual({ red: 21_000, blue: 35_000 });
  expect(duel.head.dueAt).toBe(47_000);
  expect(duel.head.clockState.timers.seats.red.total).toEqual({ turns: 3, ms: 26_000 });
});

it('makes the seat that runs out first forfeit, even if both have by the time of the poll', async () => {
  const duel = new TimedDuel(TIMED);
  await endTurn(duel, 'red', 0);
  await endTurn(duel, 'blue', 5001);
  await duel.poll(39_999);
  expect(duel.state.winner).toBeNull();
  await duel.poll(90_000);
  expect(duel.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
  expect(msLeftIn(duel)).toEqual({ red: 1, blue: 0 });
  expect(duel.head.dueAt).toBeNull();
});

it('is a draw when both run out at once', async () => {
  const duel = new TimedDuel(TIMED);
  await duel.poll(35_000);
  expect(duel.state.outcome).toEqual({ winner: 'draw', reason: 'timeout' });
});

it('does not take a turn that arrives after the deadline but before the poll', async () => {
  const duel = new TimedDuel(TIMED);
  await endTurn(duel, 'red', 0);
  await endTurn(duel, 'blue', 35_000);
  expect(duel.state).toMatchObject({ cycle: 0, winner: 'red' });
});

it('lets a late turn lose only for its own side, as the other may have answered in time', async () => {
  const duel = new TimedDuel(TIMED);
  await endTurn(duel, 'blue', 36_000);
  expect(duel.state.outcome).toEqual({ winner: 'red', reason: 'timeout' });
});

it('charges nobody for waiting in the queue, or for the running of the cycles', async () => {
  const duel = new TimedDuel(TIMED);
  await endTurn(duel, 'red', 0);
  Object.assign(duel, { queueMs: 60_000, cycleMs: 1000 });
  await endTurn(duel, 'blue', 64_000);
  expect(msLeftIn(duel)).toEqual({ red: 35_000, blue: 35_000 });
  expect(duel.head.dueAt).toBe(64_000 + 10_000 + 35_000);
});

it('takes all time out of the bank if there is no timeout', async () => {
  const duel = new TimedDuel({ ...TURNS, bankSeconds: 10 });
  await endTurn(duel, 'red', 1000);
  await endTurn(duel, 'blue', 4000);
  expect(msLeftIn(duel)).toEqual({ red: 9000, blue: 6000 });
});

it('is never due if time is not limited', async () => {
  const duel = new TimedDuel(TURNS);
  await endTurn(duel, 'red', 0);
  expect([duel.head.dueAt, msLeftIn(duel)]).toEqual([null, undefined]);
});

it.each(['fork', 'import'])('starts with the first command after a copy by %s', async (origin) => {
  const duel = new TimedDuel(TIMED, origin);
  await duel.poll(100_000);
  expect(duel.head.dueAt).toBeNull();
  await duel.at(200_000, (clock) => clock.startOnce());
  expect(duel.head.dueAt).toBe(235_000);
});
