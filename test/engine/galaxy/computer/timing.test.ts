import { isComputerDue, LEVELS } from '../../../../src/engine/galaxy/computer/index.js';
import { STRATEGIES } from '../../../../src/engine/galaxy/computer/levels.js';
import { ordersAllowed } from '../../../../src/engine/galaxy/computer/order-limiter.js';
import { nextPlanAfter } from '../../../../src/engine/galaxy/computer/schedule.js';
import { MAX_SEALED_ORDERS } from '../../../../src/engine/galaxy/index.js';
import { MAX_COMMANDS } from '../../../../src/engine/seats.js';
import { against } from './war.js';

const barren = { size: 20, deposits: 1, buildings: { defence: 10 } };
const NOTHING_TO_WIN = { a: barren, b: barren, c: barren, d: barren };

/** Red aids the planet in every cycle but those in which blue would see it. */
function blink(war, planetId, materials, interval, cycles) {
  // Sealed orders are seen one cycle later.
  const lag = war.galaxy.visibility === 'open' ? 0 : 1;
  while (war.galaxy.cycle < cycles && !war.galaxy.outcome) {
    const isSeen = (war.galaxy.cycle + lag) % interval === 0;
    war.red({ type: 'aid', planetId, materials: isSeen ? 0 : materials });
    war.run(1);
  }
}

describe.each(LEVELS)('the %s computer', (level) => {
  const { interval } = STRATEGIES[level];

  it.each(['open', 'fog'])('keeps its capital against aid that it never sees: %s', (visibility) => {
    const war = against(level, NOTHING_TO_WIN, { visibility });
    blink(war, 'blueHome', 700, interval, 700);
    expect(war.galaxy.winner).not.toBe('red');
  });

  it.each([20, 400])(
    'keeps its capital against aid that ends before each stop, in sealed turns of %i',
    (cyclesPerTurn) => {
      const war = against(level, NOTHING_TO_WIN, { visibility: 'sealed', cyclesPerTurn });
      const { loyalty } = war.planet('blueHome');
      while (war.galaxy.cycle < 800 && !war.galaxy.outcome) {
        const gain = (700 * (cyclesPerTurn - 1)) / loyalty.unitsPerPercent;
        const untilPercent = Math.min(100, loyalty.percentOf('red') + gain);
        war.red({ type: 'aid', planetId: 'blueHome', materials: 700, untilPercent });
        war.run(cyclesPerTurn);
      }
      expect(war.galaxy.winner).not.toBe('red');
    },
  );

  it('keeps a colony against aid that it never sees', () => {
    const d = { size: 20, redLoyalty: 10, deposits: 5, buildings: { mine: 5 } };
    const war = against(level, { ...NOTHING_TO_WIN, d });
    blink(war, 'd', 250, interval, 500);
    expect(war.events('planet-passed').filter(({ planetId }) => planetId === 'd')).toEqual([]);
  });
});

it('recalls a fleet against one that is bound elsewhere, but could turn to the capital before the next plan', () => {
  const war = against('normal', {
    c: { red: { marauder: 4 } },
    d: { redLoyalty: 0, deposits: 10, buildings: { mine: 10 }, blue: { warden: 4 } },
  });
  war.red({ type: 'dispatch', fleetId: 'f1', planetId: 'd' });
  war.run(1);
  expect(war.orders('dispatch')[0]).toMatchObject({ fleetId: 'f2', planetId: 'blueHome' });
});

describe('the schedule', () => {
  const cycles = Array.from({ length: 101 }, (_, cycle) => cycle);

  it.each([
    [undefined, [0, 20, 40, 60, 80, 100]],
    [7, [0, 21, 42, 63, 84]],
    [50, [0, 50, 100]],
  ])(
    'with turns of %s, plans at the first stop at or after each 20 cycles',
    (cyclesPerTurn, due) => {
      const seat = { faction: 'blue', level: 'normal', seed: 0, cyclesPerTurn };
      expect(cycles.filter((cycle) => isComputerDue(seat, cycle))).toEqual(due);
    },
  );

  it.each(LEVELS)('keeps %s within a seat’s commands in the longest game', (level) => {
    for (const cyclesPerTurn of [1, 7, 999]) {
      const schedule = { interval: STRATEGIES[level].interval, cyclesPerTurn };
      let [total, most] = [0, 0];
      for (let cycle = 0, next; cycle < 100_000; cycle = next) {
        next = nextPlanAfter(cycle, schedule);
        total += ordersAllowed(cycle, next - cycle);
        most = Math.max(most, ordersAllowed(cycle, next - cycle));
      }
      expect(total).toBeLessThan(MAX_COMMANDS);
      expect(most).toBeLessThanOrEqual(MAX_SEALED_ORDERS);
    }
  });
});
