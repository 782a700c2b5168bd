import { kindOfPart, MAX_KIND_BYTES, type SidePart } from '../../../contest/debug/debug-parts.js';
import type { DebugPartRow } from '../../saves/entities/debug-part.entity.js';

type Row = Omit<DebugPartRow, 'gameId' | 'playerId'>;

/** The rows for the latest parts of an imported file. */
export function debugRows(parts: SidePart[]): Row[] {
  const rows: Row[] = [];
  const totals = new Map<string, number>();
  const totalOf = ({ side, kind }: Pick<Row, 'side' | 'kind'>) =>
    totals.get(`${side} ${kind}`) ?? 0;

  for (const { side, ...part } of parts) {
    // An imported game has no turns to send again, so only the refusals of an answer are of use.
    if (part.kept?.refusals.length === 0) continue;
    if (part.kept) part.kept.answer = {};
    const [kind, text] = [kindOfPart(part), JSON.stringify(part)];
    const start = totalOf({ side, kind });
    rows.push({ side, kind, start, at: part.at, part: text });
    totals.set(`${side} ${kind}`, start + Buffer.byteLength(text));
  }
  return rows.filter((row) => row.start >= totalOf(row) - MAX_KIND_BYTES);
}
