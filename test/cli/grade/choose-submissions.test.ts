import { submissionOf } from '../../../src/cli/grade/choose-submissions.js';

const NAMES = ['numpynina (1)', 'smithjohn (2)', 'delacruzjose (3)', 'leesam (4)', 'leesam (5)'];
const CLASS = NAMES.map((name) => ({ student: { name, submission: `${name}.py` }, parts: [] }));

it.each([
  ['Nina Numpy', 'numpynina (1)'],
  ['Smith, John', 'smithjohn (2)'],
  ['José de la Cruz', 'delacruzjose (3)'],
])('finds %s under the name that Canvas gives', (wanted, name) => {
  expect(submissionOf(wanted, CLASS).student.name).toBe(name);
});

it.each([
  ['Sam Lee', 'could be "leesam (4)" or "leesam (5)"'],
  ['Nina', 'nobody in the folder'],
])('does not guess who %s is', (wanted, message) => {
  expect(() => submissionOf(wanted, CLASS)).toThrow(message);
});
