import { readTextFile } from '../../src/gradebook/text-file.js';
import { readRoster, type RosterDraft } from '../../web/src/tournaments/roster/read-roster.js';
import { FORMS, sample } from '../gradebook/forms.js';

const studentsIn = (text: string, chosen?: Partial<RosterDraft>) =>
  readRoster({ text, ...chosen }).rows.map(({ student }) => student);

const ADA = { name: 'Ada Lovelace', studentId: '00417', email: 'ada@example.edu' };

test.each(Object.entries(FORMS))('a roster %s gives the same students', (_, save) => {
  const text = readTextFile(Buffer.from(save(sample('roster'))));
  expect(studentsIn(text.normalize())).toEqual([
    ADA,
    { name: 'Sam Lee', studentId: '00418', email: 'sam.lee@example.edu' },
    { name: 'Sam Lee', studentId: '00419', email: 'sam.lee2@example.edu' },
    { name: 'José Núñez', studentId: '00420', email: 'jose@example.edu' },
    { name: 'דנה כהן', studentId: '00421', email: 'dana@example.edu' },
  ]);
});

test.each([
  ['moodle', ADA],
  ['canvas', { ...ADA, name: 'Lovelace, Ada', studentId: '101' }],
])('the gradebook of %s serves as a roster', (name, first) => {
  const students = studentsIn(sample(name));
  expect(students).toHaveLength(5);
  expect(students[0]).toEqual(first);
});

test.each([
  'Ada Lovelace\t00417\tada@example.edu',
  'ada@example.edu;Ada;Lovelace;00417',
  '1,Ada Lovelace,Group A,00417,ada@example.edu',
  'Ada Lovelace, 00417, ada@example.edu',
  'Vorname;Nachname;Matrikel;Adresse\nAda;Lovelace;00417;ada@example.edu',
  'Surname,Name,ID,Email\nLovelace,Ada,00417,ada@example.edu',
  'Name,Last name,First name,ID,Email\nAda L.,Lovelace,Ada,00417,ada@example.edu',
])('the columns of %j are told apart', (text) => {
  expect(studentsIn(text)).toEqual([ADA]);
});

test.each([
  ['\ufeff Ada  Lovelace \r\n\nBo\n', ['Ada Lovelace', 'Bo']],
  ['Lovelace, Ada\nLee, Sam', ['Lovelace, Ada', 'Lee, Sam']],
  ['Name\nLovelace, Ada\nBo', ['Lovelace, Ada', 'Bo']],
  ['Ada\tLovelace\nBo', ['Ada Lovelace', 'Bo']],
  ['Ada\nteam1\nteam2', ['Ada', 'team1', 'team2']],
  ['Ada\nx;=1+1;y\nBo', ['Ada', 'x;=1+1;y', 'Bo']],
  ['x;=1+1;y\nBo', ['x;=1+1;y', 'Bo']],
  ['Ada Lovelace\tStudent\nSam Lee\tStudent', ['Ada Lovelace', 'Sam Lee']],
  ['', []],
])('%j is a list of names', (text, names) => {
  expect(studentsIn(text)).toEqual(names.map((name) => ({ name })));
});

test('the teacher can overrule the header and the columns', () => {
  const text = 'Kto\tCo\nLovelace\tAda';
  expect(studentsIn(text, { hasHeader: true, roles: ['lastName', 'firstName'] })).toEqual([
    { name: 'Ada Lovelace' },
  ]);
  expect(studentsIn('Ada\nStudent', { hasHeader: false })).toHaveLength(2);
});

test('every bad row is named', () => {
  const text = 'Class 3\nName,ID\nAda,1\n,2\nLee, Sam,3\nBo <bo@example.edu>,4\n"Cy,5\nDi,6';
  const { rows, titleRows } = readRoster({ text });
  expect(titleRows).toBe(1);
  expect(rows.map(({ number, problem }) => `${number} ${problem}`)).toEqual([
    '3 undefined',
    '4 It has no name.',
    '5 It has more cells than the header.',
    expect.stringMatching(/^6 The name has an e-mail/),
    '7 A quotation mark is not closed.',
  ]);
});
