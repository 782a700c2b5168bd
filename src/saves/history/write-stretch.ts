import type { Change } from '../../database/change.js';
import { JournalRow } from '../entities/journal.entity.js';
import { SnapshotRow } from '../entities/snapshot.entity.js';
import type { Stretch } from './chronicle.js';

export function writeStretch(change: Change, gameId: string, stretch: Stretch): Change {
  const journal = stretch.journal.map(({ step, entry }) => ({ gameId, step, entry }));
  const snapshots = stretch.snapshots.map(({ step, at, state }) => ({ gameId, step, at, state }));
  return change.insert(JournalRow, journal).insert(SnapshotRow, snapshots);
}
