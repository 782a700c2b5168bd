import { computerBot, Galaxy, playMatch, RULES } from '../../../src/engine/galaxy/index.js';

const [ATTEMPTS, MAX_CYCLES] = [20, 6000];

/**
 * Wins a new lock-step galaxy against the computer, through the API. The computer's play follows from
 * the seed, so the war is first simulated here, with `hard` as red under one seed after another.
 * @returns the galaxy at the end
 */
export async function beatTheComputer(red) {
  const { world, setup } = await red.read('/export');
  for (let seed = 0; seed < ATTEMPTS; seed++) {
    const { winner, cycle, turns } = simulate(world, setup, seed);
    if (winner !== 'red') continue;

    let answer;
    for (const [i, { at, orders }] of turns.entries()) {
      answer = await red.give(orders, { ifCycle: at, untilCycle: turns[i + 1]?.at ?? cycle });
    }
    return answer.galaxy;
  }
  throw new Error(`Red won none of ${ATTEMPTS} simulations.`);
}

function simulate(world, { opponent, seed }, redSeed) {
  const galaxy = new Galaxy({ ...world, rules: RULES });
  const turns = [];
  let orders = [];
  const via = {
    give(faction, order) {
      if (faction === 'red') orders.push(structuredClone(order));
      return galaxy.give(faction, order);
    },
    runCycle() {
      // One request advances at most 1,000 cycles.
      if (orders.length > 0 || galaxy.cycle % 1000 === 0) turns.push({ at: galaxy.cycle, orders });
      orders = [];
      galaxy.runCycle();
    },
  };
  const bots = [
    computerBot({ faction: 'red', level: 'hard', seed: redSeed }),
    computerBot({ faction: 'blue', level: opponent.level, seed }),
  ];
  playMatch(galaxy, bots, { via, untilCycle: MAX_CYCLES });
  return { winner: galaxy.winner, cycle: galaxy.cycle, turns };
}
