import { jest } from '@jest/globals';
import { readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { DatabaseUnavailable } from '../../../src/server/database/errors.js';
import { log } from '../../../src/server/runtime/log.js';
import { note, useNotes } from './notes.js';

const notes = useNotes();
afterEach(() => jest.restoreAllMocks());

it('keeps a new database and its log from other users', async () => {
  await notes.database.commit(note('a'));
  const { folder } = notes.file;
  const files = readdirSync(folder).filter((name) => !name.endsWith('-lock'));
  expect(files.map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600,
  ]);
});

it('asks macOS to flush the drive at each sync', async () => {
  expect(await notes.onWriter('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
});

it.each(['', '-wal'])(
  'refuses writes while starmaze.db%s is away, and logs it once',
  async (suffix) => {
    const logged = jest.spyOn(log, 'error').mockImplementation(() => undefined);
    const path = notes.file.path + suffix;
    renameSync(path, `${path}.moved`);
    expect(await notes.database.findProblem()).toMatch(/deleted or replaced/);
    await expect(notes.database.commit(note('a'))).rejects.toThrow(DatabaseUnavailable);
    expect(logged.mock.calls).toEqual([
      [{ path: expect.stringMatching(`db${suffix}$`) }, expect.any(String)],
    ]);

    renameSync(`${path}.moved`, path);
    await notes.database.commit(note('b'));
    expect(await notes.saved()).toEqual(['b']);
    expect(await notes.database.findProblem()).toBeUndefined();
  },
);

it('waits only once for a program that holds the write lock', async () => {
  const other = new sqlite3.Database(notes.file.path);
  const busyTimeout = async () => (await notes.onWriter('PRAGMA busy_timeout'))[0].timeout;
  await notes.onWriter('PRAGMA busy_timeout = 200');
  await promisify(other.exec).call(other, 'BEGIN IMMEDIATE');

  const attempts = jest.spyOn(notes.database.backend, 'transact');
  const commits = [...'abcdefghi'].map((id) => notes.database.commit(note(id)));
  for (const { reason } of await Promise.allSettled(commits)) {
    expect(reason).toBeInstanceOf(DatabaseUnavailable);
  }
  expect(attempts).toHaveBeenCalledTimes(1);
  expect(await busyTimeout()).toBe(20);

  await promisify(other.close).call(other);
  await notes.database.commit(note('j'));
  expect(await notes.saved()).toEqual(['j']);
  expect(await busyTimeout()).toBe(5000);
});

it('commits again after a statement of its own has met the lock', async () => {
  const other = new sqlite3.Database(notes.file.path);
  await notes.onWriter('PRAGMA busy_timeout = 20');
  await promisify(other.exec).call(other, 'BEGIN IMMEDIATE');
  await expect(notes.onWriter('UPDATE notes SET id = id')).rejects.toThrow(DatabaseUnavailable);

  await promisify(other.close).call(other);
  await notes.database.commit(note('a'));
  expect(await notes.saved()).toEqual(['a']);
});
