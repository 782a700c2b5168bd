import { EntitySchema } from 'typeorm';
import { Change } from '../../../src/server/database/change.js';
import { Database } from '../../../src/server/database/database.js';
import { createDatabase } from '../../support/database.js';

export const Note = new EntitySchema({
  name: 'notes',
  columns: {
    id: { type: 'text', primary: true },
    version: { type: 'integer' },
    text: { type: 'text' },
  },
});

class CreateNotes1700000000000 {
  up = (runner) =>
    runner.query('CREATE TABLE notes (id TEXT PRIMARY KEY, version INTEGER, text TEXT NOT NULL)');
}

const SCHEMA = { entities: [Note], migrations: [CreateNotes1700000000000] };

export const openNotes = (path) => Database.open({ driver: 'sqlite', path }, SCHEMA, 'server');

export const note = (id, text = '') => new Change().insert(Note, [{ id, version: 1, text }]);

/** Gives each test a `Database` of notes, on a real SQLite file. */
export function useNotes() {
  const notes = {
    /** The ids that another connection finds on disk. */
    async saved() {
      return (await notes.file.query('SELECT id FROM notes ORDER BY id')).map(({ id }) => id);
    },
    onWriter: (sql) => notes.database.writeAlone((manager) => manager.query(sql)),
  };
  beforeEach(async () => {
    notes.file = await createDatabase();
    notes.database = await openNotes(notes.file.path);
  });
  afterEach(async () => {
    await notes.database.close();
    await notes.file.drop();
  });
  return notes;
}
