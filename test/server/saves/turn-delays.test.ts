import { newTimers, TurnTimers } from '../../../src/engine/turn-timers.js';
import { PendingRequests } from '../../../src/server/saves/pending-requests.js';
import { TurnDelays } from '../../../src/server/saves/store/turn-delays.js';

// The turn begins at 1,000, and is due at 6,000.
const red = { side: 'red', playerId: 'ada', lastingKey: 'the key of the host' };
const timers = newTimers(['red'], { turnTimeoutSeconds: 5 });
new TurnTimers(timers).startTurn(1000, ['red']);
const head = {
  updatedAt: Infinity,
  at: 0,
  dueAt: 6000,
  running: false,
  seats: [red],
  clockState: { timers },
};
const game = { record: { id: 'game' }, head };

let now, database, pending, delays;
beforeEach(() => {
  database = { isAlone: true };
  pending = new PendingRequests();
  delays = new TurnDelays(database, { now: () => now }, pending);
});

function show(time, context) {
  now = time;
  delays.noteShown(game, red, context);
}

function postponesAt(time) {
  now = time;
  return delays.postpones(game);
}

it.each([
  ['from the start of the turn, if the request came before it', 500, 3000],
  ['only from the request, if that came later', 3500, 500],
])('counts the wait to be shown a turn %s', (_, receivedAt, ms) => {
  show(4000, { receivedAt });
  expect(delays.of(game, red)).toBe(ms);
  expect([postponesAt(6000 + ms - 1), postponesAt(6000 + ms)]).toEqual([true, false]);
  expect(delays.of({ ...game, head: { ...head, at: 10 } }, red)).toBe(0);
  const clockState = { timers: { ...timers, startedAt: 4500 } };
  expect(delays.of({ ...game, head: { ...head, clockState } }, red)).toBe(0);
});

it('allows time to reconnect in a turn that began before the server did', () => {
  const earlier = { ...game, head: { ...head, updatedAt: 0 } };
  expect(delays.of(earlier, red)).toBe(2500);
  now = 4000;
  delays.noteShown(earlier, red, { receivedAt: 3900 });
  expect(delays.of(earlier, red)).toBe(2600);
});

it('waits for another server that may have shown the turn, unless this one has', () => {
  database.isAlone = false;
  expect([postponesAt(20_999), postponesAt(21_000)]).toEqual([true, false]);
  show(1000, { receivedAt: 0 });
  expect(postponesAt(6000)).toBe(false);
});

it("counts only the first showing, which is not one to the game's host", () => {
  show(1100, { receivedAt: 0, watchKey: red.lastingKey });
  show(1200, { receivedAt: 0 });
  show(5000, { receivedAt: 0 });
  expect(delays.of(game, red)).toBe(200);
});

it.each([
  [true, "of the seat's player", { player: { id: 'ada' }, receivedAt: 5999 }, true],
  [true, 'whose token is still being looked up', { receivedAt: 5999 }, true],
  [false, 'that came too late', { player: { id: 'ada' }, receivedAt: 6000 }, true],
  [false, 'whose body has not arrived', { player: { id: 'ada' } }, true],
  [false, 'of somebody else', { player: { id: 'bob' }, receivedAt: 0 }, true],
  [false, 'of a spectator', { watchKey: 'a key', receivedAt: 0 }, true],
  [false, 'that is idle', { player: { id: 'ada' }, receivedAt: 0 }, false],
])('postponing a forfeit is %s for a request %s', (postpones, _, context, isPending) => {
  pending.add(context, () => isPending);
  expect(postponesAt(60_000)).toBe(postpones);
  pending.delete(context);
  expect(postponesAt(60_000)).toBe(false);
});
