import { playComputer } from '../../../../src/engine/galaxy/computer/index.js';
import { Galaxy, mapProblems, observe, RULES } from '../../../../src/engine/galaxy/index.js';
import { mapWith } from '../scenario.js';

export const CAPITAL = { mine: 12, factory: 2, defence: 1 };

export function galaxyOn(map, maxCycles = 5000, visibility = undefined) {
  expect(mapProblems(map, RULES)).toEqual([]);
  return new Galaxy({ map, rules: RULES, maxCycles, visibility });
}

/** The computer's orders for one cycle, carried out. A refusal throws. */
export function turnOf(galaxy, faction, level, seed = 0, cyclesPerTurn = undefined) {
  const orders = [];
  const steps = playComputer(
    observe(galaxy, faction),
    { faction, level, seed, cyclesPerTurn },
    (order) => {
      orders.push(order);
      galaxy.give(faction, order);
    },
  );
  while (!steps.next().done);
  return orders;
}

/** The computer as blue on the line of `mapWith`, under the real rules, with both capitals fully mined. */
export function against(
  level,
  { redHome, blueHome, ...changes } = {},
  { visibility, cyclesPerTurn } = {},
) {
  const galaxy = galaxyOn(
    mapWith({
      ...changes,
      redHome: { buildings: CAPITAL, ...redHome },
      blueHome: { buildings: CAPITAL, ...blueHome },
    }),
    5000,
    visibility,
  );
  const orders = [];
  const events = [];
  const step = () => {
    orders.push(...turnOf(galaxy, 'blue', level, 0, cyclesPerTurn));
    events.push(...galaxy.runCycle());
  };
  return {
    galaxy,
    planet: (id) => galaxy.planet(id),
    red: (order) => galaxy.give('red', order),
    orders: (type) => orders.filter((order) => order.type === type),
    events: (type) => events.filter((event) => event.type === type),
    run(cycles) {
      for (let i = 0; i < cycles && !galaxy.outcome; i++) step();
    },
  };
}
