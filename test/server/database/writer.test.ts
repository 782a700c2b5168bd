import { Change } from '../../../src/server/database/change.js';
import {
  DatabaseError,
  DatabaseUnavailable,
  WriteConflict,
} from '../../../src/server/database/errors.js';
import { metrics } from '../../../src/server/runtime/metrics.js';
import { Overloaded } from '../../../src/server/errors/overloaded.js';
import { Gate } from '../runtime/gate.js';
import { Note, note, useNotes } from './notes.js';

const notes = useNotes();
const commit = (change) => notes.database.commit(change);
const ids = (count) => Array.from({ length: count }, (_, i) => String(i).padStart(5, '0'));

const outcomes = async (changes) =>
  (await Promise.allSettled(changes.map(commit))).map(
    ({ reason }) => reason?.constructor ?? 'saved',
  );

async function commitCount() {
  const { values } = await metrics.commitChanges.get();
  return values.find(({ metricName }) => metricName.endsWith('_count'))?.value ?? 0;
}

/** Starts a commit that stays open, with its rows written, until the gate is opened. */
async function hold(change) {
  const gate = new Gate();
  const done = commit(change.execute(gate.pass));
  await gate.reached;
  return { gate, done };
}

it('logs ahead, and syncs every commit', async () => {
  expect(await notes.onWriter('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await notes.onWriter('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

it('saves the changes that arrive during one commit together in the next', async () => {
  const before = await commitCount();
  const { gate, done } = await hold(note('first'));
  const others = ids(50).map((id) => commit(note(id)));
  gate.open();
  await Promise.all([done, ...others]);
  expect(await notes.saved()).toEqual([...ids(50), 'first']);
  expect(await commitCount()).toBe(before + 2);
});

it('shows and announces a change only once it is committed', async () => {
  let wakes = 0;
  notes.database.signals.subscribe('topic', () => wakes++);
  const count = () => notes.database.read((manager) => manager.count(Note));

  const { gate, done } = await hold(note('a').announce('topic'));
  expect([await count(), wakes]).toEqual([0, 0]);
  gate.open();
  await done;
  expect([await count(), wakes]).toEqual([1, 1]);

  await expect(commit(note('b', null).announce('topic'))).rejects.toThrow(DatabaseError);
  expect([await count(), wakes]).toEqual([1, 1]);
});

it('refuses the bad changes of a shared commit whole, and saves the good ones', async () => {
  const halfBad = note('half').insert(Note, [{ id: 'bad', version: 1, text: null }]);
  const throwing = note('thrown').execute(() => Promise.reject(new Error('no')));
  expect(await outcomes([note('a'), halfBad, note('b'), throwing, note('a'), note('c')])).toEqual([
    'saved',
    DatabaseError,
    'saved',
    DatabaseError,
    WriteConflict,
    'saved',
  ]);
  expect(await notes.saved()).toEqual(['a', 'b', 'c']);
});

it('takes a wrong query for a bug, which does not count against its health', async () => {
  const wrong = (manager) => manager.query('SELECT nothing_ FROM notes');
  const { database } = notes;
  for (const run of [
    () => database.read(wrong),
    () => database.writeAlone(wrong),
    () => commit(note('a').execute(wrong)),
  ]) {
    expect((await run().catch((error) => error)).constructor).toBe(DatabaseError);
  }
  expect(await database.findProblem()).toBeUndefined();
});

it('takes a version of a row only straight after the one before', async () => {
  const put = (version, text) => new Change().putNextVersion(Note, { id: 'a', version, text });
  await commit(put(1, 'one'));
  expect(await outcomes([put(2, 'two'), put(2, 'rival'), put(4, 'skipped')])).toEqual([
    'saved',
    WriteConflict,
    WriteConflict,
  ]);
  expect(await notes.file.query('SELECT text FROM notes')).toEqual([{ text: 'two' }]);
});

it('loses nothing after a full disk, then a failed row, then a write', async () => {
  await notes.onWriter('PRAGMA max_page_count = 20');
  await expect(commit(note('huge', 'x'.repeat(1e6)))).rejects.toThrow(/SQLITE_FULL/);
  await notes.onWriter('PRAGMA max_page_count = 1000000');
  await expect(commit(note('bad', null))).rejects.toThrow(/NOT NULL/);
  await commit(note('good'));
  expect(await notes.saved()).toEqual(['good']);
  expect(await notes.database.findProblem()).toBeUndefined();
});

it('saves the small changes that share a commit with one that the disk cannot take', async () => {
  await notes.onWriter('PRAGMA max_page_count = 20');
  expect(await outcomes([note('a'), note('huge', 'x'.repeat(1e6)), note('b')])).toEqual([
    'saved',
    DatabaseUnavailable,
    'saved',
  ]);
  expect(await notes.saved()).toEqual(['a', 'b']);
});

it('writes more rows than one statement has parameters for', async () => {
  const rows = ids(25_000).map((id) => ({ id, version: 1, text: '' }));
  await commit(new Change().insert(Note, rows));
  expect(await notes.saved()).toHaveLength(25_000);
});

it('lets 10,000 changes wait, refuses the next, and saves all that it took', async () => {
  const { gate, done } = await hold(note('first'));
  const waiting = ids(10_000).map((id) => commit(note(id)));
  await expect(commit(note('one too many'))).rejects.toThrow(Overloaded);
  gate.open();
  await Promise.all([done, ...waiting]);
  await commit(note('later'));
  expect(await notes.saved()).toEqual([...ids(10_000), 'first', 'later']);
});

it('lets 10,000 reads wait, and refuses the next', async () => {
  const gate = new Gate();
  const waiting = ids(10_000).map(() => notes.database.read(gate.pass));
  await expect(notes.database.read(gate.pass)).rejects.toThrow(Overloaded);
  gate.open();
  await Promise.all(waiting);
  expect(await notes.database.read((manager) => manager.count(Note))).toBe(0);
});

it('deletes in slices just what it is asked to', async () => {
  await Promise.all(ids(600).map((id) => commit(note(id))));
  expect(await notes.database.deleteInSlices(Note, 'id > :id', { id: '00001' })).toBe(true);
  expect(await notes.saved()).toEqual(ids(2));
});
