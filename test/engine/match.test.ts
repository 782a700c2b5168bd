import { GALAXY } from '../../src/engine/galaxy/definition.js';
import { giveOrders } from '../../src/engine/galaxy/play.js';
import { createMatch } from '../../src/engine/new-match.js';
import { saveMatch } from '../../src/engine/save/save-writer.js';
import { MAX_COMMANDS } from '../../src/engine/seats.js';
import { runToEnd } from '../../src/engine/steps.js';

const war = (settings) =>
  createMatch(GALAXY, { seed: 1, clock: { mode: 'lockstep' }, ...settings });
const aid = (materials) => ({ type: 'aid', planetId: 'p2', materials });

it('can be paused while the computer thinks, and runs the cycle after its last order', () => {
  const match = war({ opponent: { kind: 'computer', level: 'hard' } });
  const moments = Array.from(match.advance(), () => match.at);
  expect(moments.length).toBeGreaterThan(1);
  expect(new Set(moments)).toEqual(new Set([0]));
  expect(match.at).toBe(1);
  expect(JSON.parse(saveMatch(match)).journal[0]).toMatchObject({ at: 0, side: 'blue' });
});

it.each(['sealed', 'fog'])('shows the computer no order that is still %s', (visibility) => {
  const [quiet, busy] = [war({ visibility }), war({ visibility })];
  const planetId = busy.view().factions.blue.capitalId;
  runToEnd(giveOrders(busy, 'red', [{ type: 'aid', planetId, materials: 500 }]));
  const ordersOfBlue = (match) => {
    runToEnd(match.advance());
    return JSON.parse(saveMatch(match)).journal.filter(({ side }) => side === 'blue');
  };
  expect(ordersOfBlue(busy)).toEqual(ordersOfBlue(quiet));
});

it('lets a computer whose seat is full stop ordering, and plays on', () => {
  const match = war();
  match.seat('blue').commands = MAX_COMMANDS;
  runToEnd(match.play('red', {}));
  expect([match.at, match.journal]).toEqual([1, undefined]);
});

it('gives none of a list of orders if one is refused', () => {
  const match = war();
  const before = saveMatch(match);
  expect(() => runToEnd(giveOrders(match, 'red', [aid(10), aid(10 ** 6)]))).toThrow(/^orders\.1/);
  expect(saveMatch(match)).toBe(before);
});
