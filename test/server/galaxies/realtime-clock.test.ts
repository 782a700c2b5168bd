import { Random } from '../../../src/engine/random.js';
import { TimedDuel } from './timed-duel.js';

const running = (secondsPerCycle) =>
  new TimedDuel({ mode: 'realtime', secondsPerCycle, paused: false });
const progressOf = ({ state, head }) => ({ cycle: state.cycle, dueAt: head.dueAt });
const byBoth = (ask) => (clock) => ['red', 'blue'].forEach((faction) => ask(clock, faction));

it('runs a cycle when it is due, and neither earlier nor twice', async () => {
  const duel = running(1);
  await duel.poll(999);
  expect(progressOf(duel)).toEqual({ cycle: 0, dueAt: 1000 });
  await duel.poll(1000);
  await duel.poll(1000);
  expect(progressOf(duel)).toEqual({ cycle: 1, dueAt: 2000 });
});

it.each([0.05, 0.3, 1, 7])(
  'does not drift at %d s a cycle, however late each poll is',
  async (seconds) => {
    const duel = running(seconds);
    const random = new Random(1, 'lateness');
    for (let now = 0; now < 120_000; now += random.between(1, 900)) {
      await duel.poll(now);
      expect(duel.state.cycle).toBe(Math.floor(now / (seconds * 1000)));
    }
  },
);

it('runs at most a second of its backlog in one poll, so that other galaxies can run', async () => {
  const duel = running(0.1);
  const cycles = [];
  for (let poll = 0; poll < 4; poll++) {
    await duel.poll(2500);
    cycles.push(duel.state.cycle);
  }
  expect(cycles).toEqual([10, 20, 25, 25]);
});

it('makes up for only the last three seconds of a long delay', async () => {
  const duel = running(1);
  for (let poll = 0; poll < 20; poll++) await duel.poll(60_000);
  expect(progressOf(duel)).toEqual({ cycle: 5, dueAt: 61_000 });
});

it('does not make up for the cycles of a pause', async () => {
  const duel = running(1);
  await duel.at(
    500,
    byBoth((clock, faction) => clock.pause(faction)),
  );
  await duel.poll(50_000);
  await duel.at(60_000, (clock) => clock.resume());
  expect(progressOf(duel)).toEqual({ cycle: 0, dueAt: 61_000 });
});

it('is not delayed by what only one of two people asks for', async () => {
  const duel = running(1);
  await duel.at(300, (clock) => clock.pause('red'));
  await duel.at(400, (clock) => clock.resume());
  await duel.at(500, (clock) => clock.setSpeed('red', 60));
  await duel.at(600, (clock) => clock.setSpeed('blue', 1));
  expect(duel.head.dueAt).toBe(1000);
});

it('counts a new speed from the moment that it is agreed', async () => {
  const duel = running(3600);
  await duel.at(
    10_000,
    byBoth((clock, faction) => clock.setSpeed(faction, 2)),
  );
  expect(progressOf(duel)).toEqual({ cycle: 0, dueAt: 12_000 });
});
