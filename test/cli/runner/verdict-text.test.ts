import { fixedVerdictText, sequentialVerdictText } from '../../../src/cli/arena/verdict-text.js';

const items = ['new', 'old'].map((name) => ({ entryId: name, name }));
const LEAD = { entryId: 'new', otherEntryId: 'old', difference: 0.1, high: 0.2 };

it.each([
  [0.01, 'new is really ahead of old: +10.0% in score, with a 95% interval of +1.0% to +20.0%'],
  [0, 'new is not clearly ahead of old'],
  [null, 'cannot tell new and old apart'],
])('judges a lead whose interval begins at %s', (low, text) => {
  const comparisons = [{ ...LEAD, low }];
  expect(fixedVerdictText({ game: 'galaxy' }, { items, comparisons })).toContain(text);
});

it.each([
  ['ahead', 'After 40 seeds, new is really ahead of old: +10.0% in score'],
  ['equal', 'After 40 seeds, new and old are equal, to within 25.0%'],
  ['undecided', 'undecided whether new is ahead of old, or within 25.0%'],
])('words the outcome %s', (outcome, text) => {
  const verdict = { ...LEAD, low: 0, outcome, seeds: 40, margin: 0.25 };
  expect(sequentialVerdictText({ game: 'galaxy' }, { items }, verdict)).toContain(text);
});
