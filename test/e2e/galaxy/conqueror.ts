import { GALAXY } from '../../../src/engine/galaxy/definition.js';
import { Match } from '../../../src/engine/match.js';
import { planMatch } from '../../../src/engine/new-match.js';
import { runToEnd } from '../../../src/engine/steps.js';

const [ATTEMPTS, MAX_CYCLES] = [20, 6000];

/**
 * Wins a new lock-step galaxy against the computer, through the API. The computer's play follows from
 * the seed, so the war is first simulated here, with `hard` as red under one seed after another.
 * @returns the galaxy at the end
 */
export async function beatTheComputer(red) {
  const { rulesVersion, world, setup } = await red.read('/export');
  for (let seed = 0; seed < ATTEMPTS; seed++) {
    const { winner, cycle, turns } = simulate({ rulesVersion, world, setup }, seed);
    if (winner !== 'red') continue;

    let response;
    for (const [i, { at, orders }] of turns.entries()) {
      response = await red.give(orders, { ifCycle: at, untilCycle: turns[i + 1]?.at ?? cycle });
    }
    return response.galaxy;
  }
  throw new Error(`Red won none of ${ATTEMPTS} simulations.`);
}

function simulate(start, redSeed) {
  const match = Match.begin(GALAXY, planMatch(GALAXY, start));
  Object.assign(match.seat('red'), { kind: 'computer', level: 'hard', seed: redSeed });
  const turns = [];
  let orders = [];
  match.onStep = ({ at: _, side, ...order } = {}) => {
    if (side === 'red') orders.push(order);
  };
  while (!match.result && match.at < MAX_CYCLES) {
    const { at } = match;
    runToEnd(match.advance());
    // One request advances at most 1,000 cycles.
    if (orders.length > 0 || at % 1000 === 0) turns.push({ at, orders });
    orders = [];
  }
  return { winner: match.result?.winner, cycle: match.at, turns };
}
