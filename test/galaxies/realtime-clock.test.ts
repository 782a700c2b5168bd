import { Random } from '../../src/engine/random.js';
import { Table } from './table.js';

const running = (secondsPerCycle) =>
  new Table({ mode: 'realtime', secondsPerCycle, paused: false });
const standing = ({ state, head }) => ({ cycle: state.cycle, dueAt: head.dueAt });
const byBoth = (ask) => (clock) => ['red', 'blue'].forEach((faction) => ask(clock, faction));

it('runs a cycle when it is due, and neither earlier nor twice', async () => {
  const table = running(1);
  await table.attend(999);
  expect(standing(table)).toEqual({ cycle: 0, dueAt: 1000 });
  await table.attend(1000);
  await table.attend(1000);
  expect(standing(table)).toEqual({ cycle: 1, dueAt: 2000 });
});

it.each([0.05, 0.3, 1, 7])(
  'does not drift at %d s a cycle, however late each look is',
  async (seconds) => {
    const table = running(seconds);
    const random = new Random(1, 'lateness');
    for (let now = 0; now < 120_000; now += random.between(1, 900)) {
      await table.attend(now);
      expect(table.state.cycle).toBe(Math.floor(now / (seconds * 1000)));
    }
  },
);

it('catches up by a second of its own time a look, so that other galaxies get their turn', async () => {
  const table = running(0.1);
  const cycles = [];
  for (let look = 0; look < 4; look++) {
    await table.attend(2500);
    cycles.push(table.state.cycle);
  }
  expect(cycles).toEqual([10, 20, 25, 25]);
});

it('makes up for only the last three seconds of a long delay', async () => {
  const table = running(1);
  for (let look = 0; look < 20; look++) await table.attend(60_000);
  expect(standing(table)).toEqual({ cycle: 5, dueAt: 61_000 });
});

it('owes no cycles for a pause', async () => {
  const table = running(1);
  await table.at(
    500,
    byBoth((clock, faction) => clock.pause(faction)),
  );
  await table.attend(50_000);
  await table.at(60_000, (clock) => clock.resume());
  expect(standing(table)).toEqual({ cycle: 0, dueAt: 61_000 });
});

it('is not put off by what only one of two people asks for', async () => {
  const table = running(1);
  await table.at(300, (clock) => clock.pause('red'));
  await table.at(400, (clock) => clock.resume());
  await table.at(500, (clock) => clock.setSpeed('red', 60));
  await table.at(600, (clock) => clock.setSpeed('blue', 1));
  expect(table.head.dueAt).toBe(1000);
});

it('counts a new speed from the moment that it is agreed', async () => {
  const table = running(3600);
  await table.at(
    10_000,
    byBoth((clock, faction) => clock.setSpeed(faction, 2)),
  );
  expect(standing(table)).toEqual({ cycle: 0, dueAt: 12_000 });
});
