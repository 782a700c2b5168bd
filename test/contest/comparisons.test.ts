import { EQUAL, UNEQUAL } from '../../bench/verdicts/settings.js';
import { isReallyAhead, percentOf, playFixed } from '../../bench/verdicts/simulation.js';
import { Random } from '../../src/engine/random.js';

function percentCalled(settings, name, seeds) {
  const random = new Random(1, name, seeds);
  return percentOf(200, () => isReallyAhead(playFixed(settings[name], seeds, random)));
}

it.each(Object.keys(EQUAL))('calls equal bots different in at most 6%% of runs: %s', (name) => {
  for (const seeds of [2, 5, 20]) expect(percentCalled(EQUAL, name, seeds)).toBeLessThanOrEqual(6);
});

it.each([
  ['4 times the score', 5],
  ['1.3 times the score', 20],
  ['round robin, all wins', 6],
  ['round robin, 90% wins', 20],
])('calls a plain lead real: %s, with %d seeds', (name, seeds) => {
  expect(percentCalled(UNEQUAL, name, seeds)).toBeGreaterThanOrEqual(90);
});
