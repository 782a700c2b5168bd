import {
  computerBot,
  DEFAULT_PARAMETERS,
  FACTIONS,
  Galaxy,
  generateMap,
  playCycle,
  playMatch,
  RULES,
} from '../../../src/engine/galaxy/index.js';
import { scenario } from './scenario.js';

const generated = () => {
  const map = generateMap({ ...DEFAULT_PARAMETERS, seed: 1, systems: 2 });
  return new Galaxy({ map, rules: RULES, maxCycles: 5000 });
};
const computers = FACTIONS.map((faction) => computerBot({ faction, level: 'normal', seed: 1 }));

describe('a match', () => {
  it('can be paused while a bot thinks, and runs the cycle after its last order', () => {
    const { galaxy, planet } = scenario();
    const bot = {
      faction: 'red',
      isDue: () => true,
      *play(_known, give) {
        give({ type: 'aid', planetId: 'a', materials: 100 });
        yield;
        give({ type: 'aid', planetId: 'b', materials: 200 });
      },
    };
    const steps = playCycle(galaxy, [bot]);
    steps.next();
    expect([galaxy.cycle, planet('a').aid.red, planet('b').aid.red]).toEqual([0, 100, 0]);
    expect(steps.next().done).toBe(true);
    expect([galaxy.cycle, planet('b').loyalty.red]).toEqual([1, 52]);
  });

  it('asks a bot for orders only when it is due', () => {
    const asked = [];
    const bot = {
      faction: 'blue',
      isDue: (cycle) => cycle % 4 === 0,
      play(known) {
        asked.push(known.cycle);
        return [];
      },
    };
    playMatch(scenario().galaxy, [bot], { untilCycle: 10 });
    expect(asked).toEqual([0, 4, 8]);
  });

  it.each([
    ['open', 100, ['f1']],
    ['sealed', 0, ['f1']],
    ['fog', 0, []],
  ])('shows a bot only what it may know when visibility is %s', (visibility, aid, fleetIds) => {
    const { galaxy, red } = scenario({ a: { red: { dart: 1 } } }, { visibility });
    red.aid('blueHome', 100);
    let seen;
    const bot = {
      faction: 'blue',
      isDue: () => true,
      play(known) {
        seen = [known.planet('blueHome').aidFrom('red'), Array.from(known.fleets, ({ id }) => id)];
        return [];
      },
    };
    playMatch(galaxy, [bot], { untilCycle: 1 });
    expect(seen).toEqual([aid, fleetIds]);
  });

  it('plays two computers to the end, and passes every change through the executor', () => {
    const [galaxy, copy] = [generated(), generated()];
    const via = {
      give: (faction, order) => [copy, galaxy].map((each) => each.give(faction, order))[1],
      runCycle: () => [copy, galaxy].forEach((each) => each.runCycle()),
    };
    playMatch(galaxy, computers, { via });
    expect(FACTIONS).toContain(galaxy.winner);
    expect(copy.snapshot()).toEqual(galaxy.snapshot());
  });
});
