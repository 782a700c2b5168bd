import { sample } from '../gradebook/forms.js';
import { useSite } from './support/site.js';

const site = useSite();

const ROSTER_FIELD = /^Names, one on each line/;

it('takes a roster from a spreadsheet, names its bad rows, and keeps it across Back', async () => {
  const teacher = await site.player('Teacher');
  await teacher.open('new-tournament');
  await teacher.field('A roster').check();
  await teacher.chooseFile('Open a CSV file', 'class.xlsx', 'PK\x03\x04');
  await teacher.sees('The file is a workbook');
  await teacher.chooseFile('Open a CSV file', 'class.csv', sample('roster'));
  await teacher.sees('5 students.');

  const table = sample('roster').replaceAll(',', '\t').replace('Student ID', 'Matrikel');
  await teacher.role('textbox', ROSTER_FIELD).fill(`${table}00417\tBo\n00500\tCy\tnowhere`);
  await teacher.field('1. Matrikel').selectOption('Student id');
  await teacher.role('link', 'Home').click();
  await teacher.sees('Maze games');
  await teacher.page.goBack();
  teacher.allowError(/400/);
  await teacher.button('Create the tournament').click();
  await teacher.sees('Row 7 (Bo): It repeats the student id of');
  await teacher.sees('Row 8 (Cy): Its e-mail');
  await teacher.inspect('roster-refused');

  await teacher.role('textbox', ROSTER_FIELD).fill(`${table}00500\tx;=1+1;y\tx;@example.edu`);
  await teacher.button('Create the tournament').click();
  await teacher.sees('0 of 6 entered');
  const links = await teacher.download('Download the unused links');
  expect(links).toMatch(/^\ufeffname,link,command,studentId,email\r\n/);
  expect(links).toMatch(/\nדנה כהן,http.*,00421,dana@example\.edu\r\n/);
  expect(links).toMatch(/\n"x;'=1\+1;y",http.*,00500,"x;'@example\.edu"\r\n/);

  // Trying a student's link does not use it up.
  await teacher.page.goto(/Ada Lovelace,([^,]+)/.exec(links)[1]);
  await teacher.button('Take the entry').click();
  await teacher.sees('their link would stop working');
  await teacher.button('Close').click();
  await teacher.inspect('invitation-for-organiser');
  await teacher.role('link', 'Back to the entries').click();
  await teacher.sees('0 of 6 entered');
  await teacher.open('new-tournament');
  await teacher.field('A roster').check();
  await teacher.sees('0 students.');
});
