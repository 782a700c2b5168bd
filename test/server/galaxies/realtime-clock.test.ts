import { Random } from '../../../src/engine/random.js';
import { FakeDraft } from './fake-draft.js';

const running = (secondsPerCycle) =>
  new FakeDraft({ mode: 'realtime', secondsPerCycle, paused: false });
const progressOf = ({ state, head }) => ({ cycle: state.cycle, dueAt: head.dueAt });
const byBoth = (ask) => (clock) => ['red', 'blue'].forEach((faction) => ask(clock, faction));

it('runs a cycle when it is due, and neither earlier nor twice', async () => {
  const draft = running(1);
  await draft.poll(999);
  expect(progressOf(draft)).toEqual({ cycle: 0, dueAt: 1000 });
  await draft.poll(1000);
  await draft.poll(1000);
  expect(progressOf(draft)).toEqual({ cycle: 1, dueAt: 2000 });
});

it.each([0.05, 0.3, 1, 7])(
  'does not drift at %d s a cycle, however late each poll is',
  async (seconds) => {
    const draft = running(seconds);
    const random = new Random(1, 'lateness');
    for (let now = 0; now < 120_000; now += random.between(1, 900)) {
      await draft.poll(now);
      expect(draft.state.cycle).toBe(Math.floor(now / (seconds * 1000)));
    }
  },
);

it('runs at most a second of its backlog in one poll, so that other galaxies can run', async () => {
  const draft = running(0.1);
  const cycles = [];
  for (let poll = 0; poll < 4; poll++) {
    await draft.poll(2500);
    cycles.push(draft.state.cycle);
  }
  expect(cycles).toEqual([10, 20, 25, 25]);
});

it('makes up for only the last three seconds of a long delay', async () => {
  const draft = running(1);
  for (let poll = 0; poll < 20; poll++) await draft.poll(60_000);
  expect(progressOf(draft)).toEqual({ cycle: 5, dueAt: 61_000 });
});

it('does not make up for the cycles of a pause', async () => {
  const draft = running(1);
  await draft.at(
    500,
    byBoth((clock, faction) => clock.pause(faction)),
  );
  await draft.poll(50_000);
  await draft.at(60_000, (clock) => clock.resume());
  expect(progressOf(draft)).toEqual({ cycle: 0, dueAt: 61_000 });
});

it('is not delayed by what only one of two people asks for', async () => {
  const draft = running(1);
  await draft.at(300, (clock) => clock.pause('red'));
  await draft.at(400, (clock) => clock.resume());
  await draft.at(500, (clock) => clock.setSpeed('red', 60));
  await draft.at(600, (clock) => clock.setSpeed('blue', 1));
  expect(draft.head.dueAt).toBe(1000);
});

it('counts a new speed from the moment that it is agreed', async () => {
  const draft = running(3600);
  await draft.at(
    10_000,
    byBoth((clock, faction) => clock.setSpeed(faction, 2)),
  );
  expect(progressOf(draft)).toEqual({ cycle: 0, dueAt: 12_000 });
});
