import { readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from '../../support/database.js';
import { openNotes } from './notes.js';

let file;
beforeEach(async () => (file = await createDatabase()));
afterEach(() => file.drop());

const contents = () =>
  readdirSync(file.folder).map((name) => [name, readFileSync(join(file.folder, name), 'base64')]);

async function expectRefusedAndUntouched(path, reason) {
  const before = contents();
  await expect(openNotes(path)).rejects.toThrow(reason);
  expect(contents()).toEqual(before);
}

it('keeps a second server out, by any name of the file, until the first has closed', async () => {
  const first = await openNotes(file.path);
  const alias = join(file.folder, 'alias.db');
  symlinkSync(file.path, alias);
  await expect(openNotes(alias)).rejects.toThrow('another server is using it');
  await first.close();
  await (await openNotes(alias)).close();
});

it('refuses a file of one byte, which SQLite would write over', async () => {
  writeFileSync(file.path, '\n');
  await expectRefusedAndUntouched(file.path, 'it is not an SQLite database');
});

it('refuses a database that is cut short', async () => {
  await (await openNotes(file.path)).close();
  truncateSync(file.path, 5000);
  await expectRefusedAndUntouched(file.path, 'it is damaged; restore a backup');
});

it("refuses another program's database", async () => {
  await file.query('CREATE TABLE recipes (name)');
  await expectRefusedAndUntouched(file.path, 'tables of another program');
});

it('refuses a folder in place of the file, and a file in place of the folder', async () => {
  writeFileSync(file.path, '');
  await expectRefusedAndUntouched(file.folder, 'it is not a file');
  await expectRefusedAndUntouched(join(file.path, 'inner.db'), 'starmaze.db is not a folder');
});
