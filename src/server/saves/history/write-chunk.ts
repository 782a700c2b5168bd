import type { Change } from '../../database/change.js';
import { JournalRow } from '../entities/journal.entity.js';
import { SnapshotRow } from '../entities/snapshot.entity.js';
import type { JournalChunk } from './journal-recorder.js';

export function writeChunk(change: Change, gameId: string, chunk: JournalChunk): Change {
  const journal = chunk.journal.map(({ step, entry }) => ({ gameId, step, entry }));
  const snapshots = chunk.snapshots.map(({ step, at, state }) => ({ gameId, step, at, state }));
  return change.insert(JournalRow, journal).insert(SnapshotRow, snapshots);
}
