import { RunSchedule } from '../../src/arena/run-schedule.js';

const setup = { game: 'maze', format: 'gauntlet', seeds: 6, opponents: ['pack'] };
const entries = ['a', 'b'].map((id) => ({ id, name: id }));

/** The games alternate between `a` and `b`, so those of `a` have the even indexes. */
function scheduleAfter(...games) {
  const schedule = new RunSchedule({ setup, entries });
  for (const [index, bot] of games) {
    const game = schedule.games[index];
    const { entryId } = game.fixture;
    schedule.add(game, { bots: [{ entryId, wasSilent: false, isGivenUp: false, ...bot }] });
  }
  return schedule;
}
const silent = (index) => [index, { wasSilent: true }];

it('counts a seed only once it and all before it are complete', () => {
  expect(scheduleAfter([0], [2], [3], [4], [5]).completeSeeds).toBe(0);
  expect(scheduleAfter([0], [2], [3], [4], [1]).completeSeeds).toBe(2);
});

it('gives up a bot after three games in a row with no first answer, and no other bot', () => {
  const schedule = scheduleAfter(silent(6), silent(2), silent(4));
  const givenUp = (id) => [0, 6, 8, 10].map((index) => schedule.isGivenUp(id, { index }));
  expect(givenUp('a')).toEqual([false, false, true, true]);
  expect(givenUp('b')).toEqual([false, false, false, false]);
});

it('does not take games to be in a row because they ended in a row', () => {
  expect(scheduleAfter(silent(0), silent(4), silent(6)).isGivenUp('a', { index: 10 })).toBe(false);
});

it('forfeits a game that was begun before its bot was given up, as it would be with one core', () => {
  const schedule = scheduleAfter([6], silent(0), silent(2), silent(4));
  expect(schedule.next(({ index }) => index % 2 === 0).index).toBe(6);
});
