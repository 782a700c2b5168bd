import { outcomeByAbsence } from '../../src/contest/standings/absence.js';

/** An entrant whose calls ran from each first time to each second. It counts as asking for 10 more. */
const entrant = (periods, endedAt = 1000) => ({
  endedAt,
  asked: periods.map(([since, lastCall]) => ({ since, lastCall, until: lastCall + 10 })),
});

it.each([
  ['neither came', [], [], null],
  ['the other never came', [[0, 5]], [], 'win'],
  ['both were asking at the deadline', [[0, 999]], [[900, 992]], null],
  ['both left together', [[0, 100]], [[50, 105]], null],
  ['they came at different times', [[0, 100]], [[990, 999]], null],
  ['the other left first', [[0, 999]], [[0, 100]], 'win'],
  ['the other left first, though it had waited longer', [[500, 600]], [[0, 550]], 'win'],
  [
    'the other left, and came back when it was alone',
    [[0, 300]],
    [
      [0, 100],
      [400, 999],
    ],
    'win',
  ],
  [
    'the other left, and came back in time',
    [[0, 999]],
    [
      [0, 100],
      [400, 999],
    ],
    null,
  ],
  [
    'the other left, and came back at the last moment',
    [[0, 999]],
    [
      [0, 100],
      [990, 999],
    ],
    'win',
  ],
  [
    'the other came back and waited, and it had gone',
    [[0, 300]],
    [
      [0, 100],
      [290, 999],
    ],
    'loss',
  ],
  ['the other came only after the deadline', [[0, 100]], [[1001, 2000]], 'win'],
  ['the other left only after the deadline', [[0, 3000]], [[0, 2000]], null],
])('rules on unplayed games when %s', (_, own, other, outcome) => {
  expect(outcomeByAbsence(entrant(own), entrant(other))).toBe(outcome);
  expect(outcomeByAbsence(entrant(other), entrant(own))).toBe(
    { win: 'loss', loss: 'win' }[outcome] ?? null,
  );
});

it.each([
  ['both were asking at the deadline', [[900, 1500]], [[900, 999]], null],
  ['it came only in its extension', [[1200, 1500]], [[900, 999]], null],
  ['it never came', [], [[900, 999]], 'loss'],
  ['the other had left before the deadline', [[0, 1500]], [[0, 100]], 'win'],
])('rules on the games of an entrant with an extension when %s', (_, own, other, outcome) => {
  expect(outcomeByAbsence(entrant(own, 2000), entrant(other))).toBe(outcome);
});
