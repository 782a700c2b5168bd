import { playComputer } from '../../../src/engine/galaxy/computer/index.js';
import { Galaxy, RULES } from '../../../src/engine/galaxy/index.js';

const [ATTEMPTS, MAX_CYCLES] = [20, 6000];

/**
 * Wins a new lock-step galaxy against the computer, through the API. The computer's play follows from
 * the seed, so the war is first rehearsed here, with `hard` as red in one mood after another.
 * @returns the galaxy at the end
 */
export async function beatTheComputer(red) {
  const { world, setup } = await red.read('/export');
  for (let seed = 0; seed < ATTEMPTS; seed++) {
    const { winner, cycle, turns } = rehearse(world, setup, seed);
    if (winner !== 'red') continue;

    let answer;
    for (const [i, { at, orders }] of turns.entries()) {
      answer = await red.give(orders, { ifCycle: at, untilCycle: turns[i + 1]?.at ?? cycle });
    }
    return answer.galaxy;
  }
  throw new Error(`Red won none of ${ATTEMPTS} rehearsals.`);
}

function rehearse(world, { opponent, seed }, redSeed) {
  const galaxy = new Galaxy({ ...world, rules: RULES });
  const turns = [];
  while (!galaxy.winner && galaxy.cycle < MAX_CYCLES) {
    const orders = [];
    playComputer(galaxy, { faction: 'red', level: 'hard', seed: redSeed }, (order) => {
      orders.push(structuredClone(order));
      return galaxy.give('red', order).result;
    });
    // One request advances at most 1,000 cycles.
    if (orders.length > 0 || galaxy.cycle % 1000 === 0) turns.push({ at: galaxy.cycle, orders });
    const blue = { faction: 'blue', level: opponent.level, seed };
    playComputer(galaxy, blue, (order) => galaxy.give('blue', order).result);
    galaxy.runCycle();
  }
  return { winner: galaxy.winner, cycle: galaxy.cycle, turns };
}
