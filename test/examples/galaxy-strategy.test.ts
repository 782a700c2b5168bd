import { economy } from '../../examples/bots/galaxy-strategy.js';
import { RULES } from '../../src/engine/galaxy/index.js';
import { createGalaxy } from '../../src/engine/galaxy/library.js';

/** Blue never expands, and puts all that it can spare into aid against red's least loyal colony. */
function spoil({ planets, factions }) {
  const { free, usedBy } = factions.blue.materials;
  const [colony] = planets
    .filter(({ controller, capitalOf }) => controller === 'red' && !capitalOf)
    .sort((a, b) => a.loyalty.red - b.loyalty.red);
  const aid = ({ id }, materials) => ({ type: 'aid', planetId: id, materials });
  return [
    ...planets.filter((planet) => planet.aid.blue > 0).map((planet) => aid(planet, 0)),
    ...(colony ? [aid(colony, free + usedBy.aid)] : []),
  ];
}

it.each([1, 2, 3])('outgrows a spoiler with no order refused, on seed %i', (seed) => {
  const war = createGalaxy({
    seed,
    maxCycles: 600,
    visibility: 'sealed',
    opponent: { kind: 'player' },
    clock: { mode: 'lockstep', cyclesPerTurn: 10 },
  });
  while (!war.view().winner) {
    // `give` throws if it refuses an order.
    war.give('red', economy(war.view('red'), RULES));
    war.give('blue', spoil(war.view('blue')));
    war.advance();
  }
  const { winner, factions } = war.view();
  expect(winner).toBe('red');
  expect(factions.red.materials.output).toBeGreaterThan(2 * factions.blue.materials.output);
});
