import { deepStrictEqual as same, notDeepStrictEqual as differ } from 'node:assert';
import { observe, reportsOf } from '../../../../src/engine/galaxy/index.js';
import { refusalOf } from '../scenario.js';
import { newTwin, twinRounds } from './twins.js';

/** All that red learns in one twin. Its whole known galaxy is in it, since views are made from that. */
function playTwin(index, visibility, rounds) {
  const galaxy = newTwin(visibility);
  const learnt = [];
  const learn = (events) => {
    const reports = events.flatMap((event) => reportsOf(event, galaxy));
    learnt.push(...reports.filter(({ side }) => side === 'red'), observe(galaxy, 'red').snapshot());
  };
  for (const { secret, blue, red, cycles } of rounds) {
    for (const order of [...secret[index], ...blue]) {
      const { events } = galaxy.give('blue', order);
      expect(
        events.flatMap((event) => reportsOf(event, galaxy)).filter(({ side }) => side === 'red'),
      ).toEqual([]);
    }
    for (const order of red) {
      const refusal = refusalOf(() => {
        const { result, events } = galaxy.give('red', order);
        learnt.push(result);
        learn(events);
      });
      if (refusal) learnt.push({ type: refusal.code, text: refusal.message });
    }
    learn([]);
    for (let i = 0; i < cycles; i++) learn(galaxy.runCycle());
  }
  return { learnt, truth: galaxy.snapshot() };
}

it.each(['sealed', 'fog'])(
  'red learns the same in two %s galaxies that differ only in blue’s secrets',
  (visibility) => {
    const met = new Set();
    for (let seed = 0; seed < 25; seed++) {
      const rounds = twinRounds(seed, visibility, 1 + (seed % 12));
      const [first, second] = [0, 1].map((index) => playTwin(index, visibility, rounds));
      differ(first.truth, second.truth);
      first.learnt.forEach((fact, i) =>
        same(JSON.stringify(fact), JSON.stringify(second.learnt[i])),
      );
      same(first.learnt.length, second.learnt.length);
      for (const { type } of first.learnt) met.add(type);
    }
    // The wars must reach the cases in which other games have leaked.
    expect([...met]).toEqual(
      expect.arrayContaining([
        'fleet.approaching',
        'battle.ended',
        'planet.courted',
        'planet-in-battle',
        'fleet-not-yours',
        'fleet-not-found',
      ]),
    );
  },
);
