import { GALAXY } from '../../../src/engine/galaxy/definition.js';
import { playedOutput } from '../../../src/engine/galaxy/output-share.js';
import { observe } from '../../../src/engine/galaxy/visibility/observe.js';
import { runToEnd } from '../../../src/engine/steps.js';

/** A war of 100 cycles in which the capitals begin with these numbers of mines. */
function warWith(mines, { rulesVersion = 2, visibility } = {}) {
  const { world } = runToEnd(GALAXY.create({ seed: 1, maxCycles: 100, visibility }));
  for (const planet of world.map.systems.flatMap(({ planets }) => planets)) {
    if (planet.capitalOf) planet.buildings = { mine: mines[planet.capitalOf] };
  }
  return GALAXY.begin({ rulesVersion, world }).state;
}

function run(galaxy, cycles) {
  for (let cycle = 0; cycle < cycles; cycle++) galaxy.runCycle();
  return galaxy;
}

it("averages each cycle's share, and not the output", () => {
  const galaxy = run(warWith({ red: 3, blue: 1 }), 10);
  galaxy.capitals.blue.mines = 0;
  run(galaxy, 10);
  expect(playedOutput(galaxy, 'red')).toEqual({ playedPart: 0.2, playedShare: 0.875 });
  expect(playedOutput(galaxy, 'blue')).toEqual({ playedPart: 0.2, playedShare: 0.125 });
});

it('gives each side half while neither has any output, and before the first cycle', () => {
  const galaxy = warWith({ red: 0, blue: 0 });
  expect(playedOutput(galaxy, 'red')).toEqual({ playedPart: 0, playedShare: 0.5 });
  expect(playedOutput(run(galaxy, 10), 'red')).toEqual({ playedPart: 0.1, playedShare: 0.5 });
});

it('goes on from a stored snapshot to the same sum', () => {
  const galaxy = run(warWith({ red: 2, blue: 1 }), 7);
  const stored = JSON.parse(JSON.stringify(galaxy.snapshot()));
  const restored = GALAXY.restore({ rulesVersion: 2, world: galaxy.setup }, stored);
  expect(run(restored, 5).outputLead).toBe(run(galaxy, 5).outputLead);
  expect(restored.outputLead).toBeCloseTo(4, 12);
});

it('adds nothing to a snapshot of version 1', () => {
  const galaxy = run(warWith({ red: 3, blue: 1 }, { rulesVersion: 1 }), 10);
  expect(galaxy.snapshot()).not.toHaveProperty('outputLead');
});

it('keeps the sum out of what a faction knows under fog', () => {
  const galaxy = run(warWith({ red: 3, blue: 1 }, { visibility: 'fog' }), 10);
  expect(galaxy.outputLead).toBe(5);
  expect(run(observe(galaxy, 'red').clone(), 1).snapshot()).not.toHaveProperty('outputLead');
});
