// The parts of a view that are the same for both games.
import { updatedAtFor, versionFor } from '../saves/game.js';
import type { Game, GameRecord, GameTypes, Head, Seat, Viewer } from '../saves/game.js';
import type { GameBase, SummaryBase } from './game.dto.js';

export function summaryBase<T extends GameTypes>(
  { id, createdAt, origin }: Pick<GameRecord<T>, 'id' | 'createdAt' | 'origin'>,
  head: Head<T>,
  seat: Seat,
): SummaryBase {
  return {
    id,
    name: seat.title,
    version: versionFor(head, seat),
    createdAt: new Date(createdAt).toISOString(),
    updatedAt: new Date(updatedAtFor(head, seat)).toISOString(),
    players: head.seats.map(({ side, kind, playerName }) => ({ side, kind, name: playerName })),
    origin,
    tournamentId: head.host?.id,
  };
}

export function gameBase<T extends GameTypes>(
  { record, head }: Game<T>,
  { seat }: Viewer<T>,
): GameBase {
  const { rulesVersion } = record;
  return Object.assign(summaryBase(record, head, seat), {
    watchKey: seat.watchKey,
    rulesVersion,
  });
}

const NO_SEED = { seed: 0, seedHidden: true };

/** Takes the seed out of a game's view, or of its summary in a list. */
export function hideSeed<View extends object>(view: View): View {
  const { setup } = view as { setup?: object };
  return Object.assign(view, NO_SEED, setup && { setup: { ...setup, ...NO_SEED } });
}
